# Try every first number, with no memory. It takes exponential time.


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        return sum(self.combinationSum4(nums, target - number) for number in nums if number <= target) if target else 1
