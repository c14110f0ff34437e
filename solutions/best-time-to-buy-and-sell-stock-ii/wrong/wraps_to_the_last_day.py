# expect wrong-answer: starts at day 0, where index -1 compares it with the last day.


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return sum(max(0, prices[day] - prices[day - 1]) for day in range(len(prices)))
