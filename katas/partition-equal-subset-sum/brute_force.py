# Try both groups for every number. O(n × 2^n) time.
from itertools import product


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        return 0 in map(sum, product(*((number, -number) for number in nums)))
