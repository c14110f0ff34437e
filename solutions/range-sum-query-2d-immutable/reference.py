# `sums[r][c]` is the sum of the first r rows and c columns. A region is four such sums.
from __future__ import annotations

from itertools import accumulate


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.sums = [[0] * (len(matrix[0]) + 1)]
        for row in matrix:
            self.sums.append([above + left for above, left in zip(self.sums[-1], accumulate(row, initial=0))])

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        top, bottom = self.sums[row1], self.sums[row2 + 1]
        return bottom[col2 + 1] - bottom[col1] - top[col2 + 1] + top[col1]
