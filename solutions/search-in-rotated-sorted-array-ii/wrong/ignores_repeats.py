# expect wrong-answer: takes the left half for sorted when its ends are equal


class Solution:
    def search(self, nums: list[int], target: int) -> bool:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return True
            if nums[low] <= nums[middle]:
                is_left = nums[low] <= target < nums[middle]
            else:
                is_left = not nums[middle] < target <= nums[high]
            low, high = (low, middle - 1) if is_left else (middle + 1, high)
        return False
