# Count upwards from every number, searching the array at each step. O(n³) time.
from itertools import count


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        return max((next(end for end in count(start) if end not in nums) - start for start in nums), default=0)
