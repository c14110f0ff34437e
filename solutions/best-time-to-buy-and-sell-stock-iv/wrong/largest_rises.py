# expect wrong-answer: adds the `k` largest unbroken rises, though a trade may span a small fall.
from heapq import nlargest


class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        rises = [0]
        for before, price in zip(prices, prices[1:]):
            rises += [rises.pop() + price - before] if price >= before else [0]
        return sum(nlargest(k, rises))
