# expect wrong-answer: buys from the balance of the same trade, so the limit has no effect.
from math import inf


class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        holding, sold = [-inf] * (k + 1), [0] * (k + 1)
        for price in prices:
            for trade in range(1, k + 1):
                holding[trade] = max(holding[trade], sold[trade] - price)
                sold[trade] = max(sold[trade], holding[trade] + price)
        return sold[k]
