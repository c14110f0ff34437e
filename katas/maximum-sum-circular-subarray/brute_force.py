# Try every start, and every length from there. O(n²) time.
from itertools import accumulate


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        return max(max(accumulate(nums[start:] + nums[:start])) for start in range(len(nums)))
