# Keep the k nearest points so far in a max-heap.
from heapq import heappop, heappush


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        # Python has only a min-heap, so the distances are negated.
        nearest: list[tuple[int, int, int]] = []
        for x, y in points:
            heappush(nearest, (-(x * x + y * y), x, y))
            if len(nearest) > k:
                heappop(nearest)
        return [[x, y] for _, x, y in nearest]
