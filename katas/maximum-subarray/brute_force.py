# Add up every subarray. O(n³) time.
from itertools import combinations


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        return max(sum(nums[start:end]) for start, end in combinations(range(len(nums) + 1), 2))
