# Multiply every subarray. O(n³) time.
from itertools import combinations
from math import prod


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        return max(prod(nums[start:end]) for start, end in combinations(range(len(nums) + 1), 2))
