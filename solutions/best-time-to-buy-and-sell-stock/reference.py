# Keep the lowest price so far, and try selling on each day.


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest, best = prices[0], 0
        for price in prices:
            lowest = min(lowest, price)
            best = max(best, price - lowest)
        return best
