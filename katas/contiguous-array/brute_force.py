# Count the ones of every subarray. O(n³) time.
from itertools import combinations


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        spans = combinations(range(len(nums) + 1), 2)
        return max((end - start for start, end in spans if 2 * sum(nums[start:end]) == end - start), default=0)
