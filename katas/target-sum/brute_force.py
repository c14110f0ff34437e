# Try every choice of signs. O(n × 2^n) time.
from itertools import product


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        return sum(sum(signed) == target for signed in product(*((number, -number) for number in nums)))
