# Keep removing the edges that end in a leaf, until only the cycle is left. O(n²) time.
from collections import Counter
from itertools import chain


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        for _ in range(len(edges)):
            degree = Counter(chain(*edges))
            edges = [[one, other] for one, other in edges if degree[one] > 1 and degree[other] > 1]
        return edges[-1]
