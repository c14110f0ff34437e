# Binary search: one half of the range is sorted, and its ends tell whether it holds the target.


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[low] <= nums[middle]:
                is_left = nums[low] <= target < nums[middle]
            else:
                is_left = not nums[middle] < target <= nums[high]
            low, high = (low, middle - 1) if is_left else (middle + 1, high)
        return -1
