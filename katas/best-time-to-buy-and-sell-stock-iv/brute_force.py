# Try every first trade, and solve the later days in the same way.
from itertools import combinations


class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        trades = combinations(range(len(prices)), 2) if k else ()
        return max(
            [0] + [prices[sell] - prices[buy] + self.maxProfit(k - 1, prices[sell + 1 :]) for buy, sell in trades]
        )
