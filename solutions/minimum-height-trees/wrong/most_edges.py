# expect wrong-answer: returns the nodes with the most edges, which need not be in the centre.
from collections import Counter
from itertools import chain


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        degree = Counter(chain(*edges))
        most = max(degree.values(), default=0)
        return [node for node in range(n) if degree[node] == most]
