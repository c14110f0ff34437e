# expect wrong-answer: lets you buy on the day after a sale.


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, just_sold, free = -prices[0], 0, 0
        for price in prices:
            holding, just_sold, free = max(holding, max(free, just_sold) - price), holding + price, max(free, just_sold)
        return max(just_sold, free)
