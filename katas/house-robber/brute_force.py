# Try both choices for every house. O(2^n) time.


class Solution:
    def rob(self, nums: list[int]) -> int:
        return max(nums[0] + self.rob(nums[2:]), self.rob(nums[1:])) if nums else 0
