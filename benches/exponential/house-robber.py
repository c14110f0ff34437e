class Solution:
    def rob(self, nums: list[int], first: int = 0) -> int:
        if first >= len(nums):
            return 0
        return max(nums[first] + self.rob(nums, first + 2), self.rob(nums, first + 1))
