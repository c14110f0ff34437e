# Keep the lower half in a max-heap, and the upper half in a min-heap.
from heapq import heappop, heappush, heappushpop


class MedianFinder:
    def __init__(self) -> None:
        # Python has only a min-heap, so the lower half is stored negated.
        self.lower: list[int] = []
        self.upper: list[int] = []

    def addNum(self, num: int) -> None:
        heappush(self.upper, -heappushpop(self.lower, -num))
        if len(self.upper) > len(self.lower):
            heappush(self.lower, -heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return -self.lower[0]
        return (self.upper[0] - self.lower[0]) / 2
