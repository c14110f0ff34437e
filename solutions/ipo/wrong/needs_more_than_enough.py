# expect wrong-answer: opens a project only if the capital is greater than what it needs.
from heapq import heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        closed = sorted(zip(capital, profits), reverse=True)
        affordable: list[int] = []
        for _ in range(k):
            while closed and closed[-1][0] < w:
                heappush(affordable, -closed.pop()[1])
            if not affordable:
                break
            w -= heappop(affordable)
        return w
