# Try every first trade, and solve the later days in the same way.
from itertools import combinations


class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        trades = combinations(range(len(prices)), 2)
        return max([0] + [prices[b] - prices[a] - fee + self.maxProfit(prices[b + 1 :], fee) for a, b in trades])
