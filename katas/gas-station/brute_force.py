# Drive around from every station. O(n²) time.
from itertools import accumulate


class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        gains = [given - used for given, used in zip(gas, cost)]
        return next((start for start in range(len(gas)) if min(accumulate(gains[start:] + gains[:start])) >= 0), -1)
