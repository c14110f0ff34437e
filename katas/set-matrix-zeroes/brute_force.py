# Make a copy, and look through the row and the column of every cell in it.
from itertools import product


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        rows, columns = [row.copy() for row in matrix], list(zip(*matrix))
        for r, c in product(range(len(rows)), range(len(columns))):
            if 0 in rows[r] or 0 in columns[c]:
                matrix[r][c] = 0
