# Merge sort: sort each half, and then merge the two.


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        if len(nums) == 1:
            return nums
        middle = len(nums) // 2
        left, right = self.sortArray(nums[:middle]), self.sortArray(nums[middle:])
        merged = []
        i = j = 0
        while i < len(left) and j < len(right):
            if left[i] <= right[j]:
                merged.append(left[i])
                i += 1
            else:
                merged.append(right[j])
                j += 1
        return merged + left[i:] + right[j:]
