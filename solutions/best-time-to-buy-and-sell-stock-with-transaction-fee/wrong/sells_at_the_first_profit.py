# expect wrong-answer: sells as soon as a trade pays, though holding on would save a fee.


class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        lowest, profit = prices[0], 0
        for price in prices:
            if price - lowest > fee:
                lowest, profit = price, profit + price - lowest - fee
            lowest = min(lowest, price)
        return profit
