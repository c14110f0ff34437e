# expect runtime-error: assumes that some project can always be started.
from heapq import heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        closed = sorted(zip(capital, profits), reverse=True)
        affordable: list[int] = []
        for _ in range(k):
            while closed and closed[-1][0] <= w:
                heappush(affordable, -closed.pop()[1])
            w -= heappop(affordable)
        return w
