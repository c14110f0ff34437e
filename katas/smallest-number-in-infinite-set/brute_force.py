# Keep the numbers that are missing, and count up from 1. O(n) time to pop.
from itertools import count


class SmallestInfiniteSet:
    def __init__(self) -> None:
        self.missing: set[int] = set()

    def popSmallest(self) -> int:
        smallest = next(number for number in count(1) if number not in self.missing)
        self.missing.add(smallest)
        return smallest

    def addBack(self, num: int) -> None:
        self.missing.discard(num)
