# Try every pair of days. O(n²) time.
from itertools import combinations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max([0] + [sale - purchase for purchase, sale in combinations(prices, 2)])
