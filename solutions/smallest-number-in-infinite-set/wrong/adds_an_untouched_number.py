# expect wrong-answer: also pushes the first untouched number, which then comes out twice.
from heapq import heappop, heappush


class SmallestInfiniteSet:
    def __init__(self) -> None:
        self.untouched = 1
        self.heap: list[int] = []
        self.returned: set[int] = set()

    def popSmallest(self) -> int:
        if self.heap:
            self.returned.remove(self.heap[0])
            return heappop(self.heap)
        self.untouched += 1
        return self.untouched - 1

    def addBack(self, num: int) -> None:
        if num <= self.untouched and num not in self.returned:
            self.returned.add(num)
            heappush(self.heap, num)
