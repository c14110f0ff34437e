# Simulate the turns with a max-heap.
from heapq import heapify, heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        # Python has only a min-heap, so the weights are negated.
        heap = [-stone for stone in stones]
        heapify(heap)
        while len(heap) > 1:
            heaviest, second = -heappop(heap), -heappop(heap)
            heappush(heap, -(heaviest - second))
        return -heap[0]
