# The lowest sum for a cell is its value, plus the lower of the sums above it and on its left.
from math import inf


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        lowest = [0] + [inf] * (len(grid[0]) - 1)
        for row in grid:
            left = inf
            for column, value in enumerate(row):
                left = lowest[column] = value + min(left, lowest[column])
        return lowest[-1]
