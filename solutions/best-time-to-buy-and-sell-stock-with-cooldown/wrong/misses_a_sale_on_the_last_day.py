# expect wrong-answer: returns only the free state, which a sale on the last day has not reached yet.


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, just_sold, free = -prices[0], 0, 0
        for price in prices:
            holding, just_sold, free = max(holding, free - price), holding + price, max(free, just_sold)
        return free
