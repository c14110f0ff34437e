# expect wrong-answer: reads index -1 for a region at the left edge, which in Python is the last item.
from __future__ import annotations

from itertools import accumulate


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.rows = [list(accumulate(row)) for row in matrix]

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        return sum(row[col2] - row[col1 - 1] for row in self.rows[row1 : row2 + 1])
