# expect wrong-answer: measures the distance along the axes, not in a straight line.
from heapq import heappop, heappush


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        nearest: list[tuple[int, int, int]] = []
        for x, y in points:
            heappush(nearest, (-(abs(x) + abs(y)), x, y))
            if len(nearest) > k:
                heappop(nearest)
        return [[x, y] for _, x, y in nearest]
