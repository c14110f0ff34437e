# Try every first trade, and solve the later days in the same way.
from itertools import combinations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        trades = combinations(range(len(prices)), 2)
        return max([0] + [prices[sell] - prices[buy] + self.maxProfit(prices[sell + 1 :]) for buy, sell in trades])
