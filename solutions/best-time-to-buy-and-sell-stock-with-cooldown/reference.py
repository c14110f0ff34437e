# Keep the best balance in each of three states: holding, just sold, and free to buy.


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, just_sold, free = -prices[0], 0, 0
        for price in prices:
            holding, just_sold, free = max(holding, free - price), holding + price, max(free, just_sold)
        return max(just_sold, free)
