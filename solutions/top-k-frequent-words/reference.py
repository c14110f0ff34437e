# Count the words, and pop k of them from a heap.
from collections import Counter
from heapq import heapify, heappop


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        heap = [(-count, word) for word, count in Counter(words).items()]
        heapify(heap)
        return [heappop(heap)[1] for _ in range(k)]
