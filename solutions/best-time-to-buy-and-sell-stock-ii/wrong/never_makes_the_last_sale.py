# expect wrong-answer: sells only when the price falls, so a rise at the end is lost.


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        bought, profit = prices[0], 0
        for before, price in zip(prices, prices[1:]):
            if price < before:
                bought, profit = price, profit + before - bought
        return profit
