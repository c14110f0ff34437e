# expect wrong-answer: takes 0 for the cells outside the grid, so a path can start anywhere on the edge.


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        lowest = [0] + [0] * (len(grid[0]) - 1)
        for row in grid:
            left = 0
            for column, value in enumerate(row):
                left = lowest[column] = value + min(left, lowest[column])
        return lowest[-1]
