# The Bellman-Ford algorithm, stopped after k + 1 rounds.
from math import inf


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        prices = [inf] * n
        prices[src] = 0
        for _ in range(k + 1):
            before = prices.copy()
            for origin, destination, price in flights:
                prices[destination] = min(prices[destination], before[origin] + price)
        return -1 if prices[dst] == inf else prices[dst]
