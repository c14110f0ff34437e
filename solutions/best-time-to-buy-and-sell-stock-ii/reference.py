# Add up every rise from one day to the next.


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return sum(max(0, prices[day] - prices[day - 1]) for day in range(1, len(prices)))
