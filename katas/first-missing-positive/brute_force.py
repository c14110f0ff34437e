# Search the array for each positive number in turn. O(n²) time.
from itertools import count


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        return next(value for value in count(1) if value not in nums)
