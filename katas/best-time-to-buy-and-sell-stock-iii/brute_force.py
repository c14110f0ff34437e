# Try every four days. O(n⁴) time.
from itertools import combinations_with_replacement


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max(b - a + d - c for a, b, c, d in combinations_with_replacement(prices, 4))
