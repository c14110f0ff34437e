# expect wrong-answer: always steps to the cheaper of the next two cells.


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        row, column, total = 0, 0, grid[0][0]
        while steps := [
            (grid[r][c], r, c) for r, c in ((row + 1, column), (row, column + 1)) if r < len(grid) and c < len(grid[0])
        ]:
            value, row, column = min(steps)
            total += value
        return total
