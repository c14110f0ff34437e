# Breadth-first search from the entrance, until it enters a cell on the edge.
from collections import deque


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        height, width = len(maze), len(maze[0])
        maze[entrance[0]][entrance[1]] = "+"
        queue = deque([(*entrance, 0)])
        while queue:
            row, column, steps = queue.popleft()
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if 0 <= r < height and 0 <= c < width and maze[r][c] == ".":
                    if r in (0, height - 1) or c in (0, width - 1):
                        return steps + 1
                    maze[r][c] = "+"
                    queue.append((r, c, steps + 1))
        return -1
