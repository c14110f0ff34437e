# Try every balloon as the first one. O(n!) time.
from math import prod


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        return max(
            (prod(row[i : i + 3]) + self.maxCoins(nums[:i] + nums[i + 1 :]) for i in range(len(nums))), default=0
        )
