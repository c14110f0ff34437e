# Always do the most profitable project that you can afford.
from heapq import heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        closed = sorted(zip(capital, profits), reverse=True)
        # Python has only a min-heap, so the profits are negated.
        affordable: list[int] = []
        for _ in range(k):
            while closed and closed[-1][0] <= w:
                heappush(affordable, -closed.pop()[1])
            if not affordable:
                break
            w -= heappop(affordable)
        return w
