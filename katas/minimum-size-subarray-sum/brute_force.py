# Add up every subarray. O(n³) time.
from itertools import combinations


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        spans = combinations(range(len(nums) + 1), 2)
        return min((end - start for start, end in spans if sum(nums[start:end]) >= target), default=0)
