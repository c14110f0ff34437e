# Try every pair in every move.
from itertools import combinations


class Solution:
    def lastStoneWeightII(self, stones: list[int]) -> int:
        if len(stones) == 1:
            return stones[0]
        pairs = combinations(range(len(stones)), 2)
        return min(
            self.lastStoneWeightII([*stones[:i], *stones[i + 1 : j], *stones[j + 1 :], abs(stones[i] - stones[j])])
            for i, j in pairs
        )
