# expect wrong-answer|runtime-error: always pops after a push, though the heap may start with only k - 1 numbers.
from heapq import heappushpop


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.largest = sorted(nums)[-k:]

    def add(self, val: int) -> int:
        heappushpop(self.largest, val)
        return self.largest[0]
