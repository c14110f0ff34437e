# expect wrong-answer: takes cells from the wrong end of the queue, so the first food that it meets need not be the nearest.
from collections import deque


class Solution:
    def getFood(self, grid: list[list[str]]) -> int:
        rows, columns = range(len(grid)), range(len(grid[0]))
        queue = deque((row, column, 0) for row in rows for column in columns if grid[row][column] == "*")
        while queue:
            row, column, steps = queue.pop()
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if r in rows and c in columns:
                    if grid[r][c] == "#":
                        return steps + 1
                    if grid[r][c] == "O":
                        grid[r][c] = "X"
                        queue.append((r, c, steps + 1))
        return -1
