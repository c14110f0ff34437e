# expect wrong-answer: returns the place after the target when it is there.


class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] <= target:
                low = middle + 1
            else:
                high = middle
        return low
