# Add up both sides for each index. O(n²) time.


class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        return next((index for index in range(len(nums)) if sum(nums[:index]) == sum(nums[index + 1 :])), -1)
