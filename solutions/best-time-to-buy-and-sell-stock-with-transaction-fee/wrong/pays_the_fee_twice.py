# expect wrong-answer: pays the fee for the purchase and again for the sale.


class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        free, holding = 0, -prices[0] - fee
        for price in prices:
            free, holding = max(free, holding + price - fee), max(holding, free - price - fee)
        return free
