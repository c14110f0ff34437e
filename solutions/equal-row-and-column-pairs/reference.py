# Count the rows in a hash map, and look up each column.
from collections import Counter


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        rows = Counter(map(tuple, grid))
        return sum(rows[column] for column in zip(*grid))
