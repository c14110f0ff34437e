# expect wrong-answer: counts a column once, even if several rows equal it.
from collections import Counter


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = Counter(map(tuple, grid))
        return sum(column in rows for column in zip(*grid))
