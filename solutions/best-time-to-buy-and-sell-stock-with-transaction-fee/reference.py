# Keep the best balance with a share, and the best without one.


class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        free, holding = 0, -prices[0]
        for price in prices:
            free, holding = max(free, holding + price - fee), max(holding, free - price)
        return free
