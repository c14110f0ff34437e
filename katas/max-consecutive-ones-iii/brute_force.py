# Count the zeros of every subarray. O(n³) time.
from itertools import combinations_with_replacement


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        spans = combinations_with_replacement(range(len(nums) + 1), 2)
        return max(end - start for start, end in spans if nums[start:end].count(0) <= k)
