# Breadth-first search from all the gates at once.
from collections import deque


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        empty = 2**31 - 1
        rows, columns = range(len(rooms)), range(len(rooms[0]))
        queue = deque((row, column) for row in rows for column in columns if rooms[row][column] == 0)
        while queue:
            row, column = queue.popleft()
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if r in rows and c in columns and rooms[r][c] == empty:
                    rooms[r][c] = rooms[row][column] + 1
                    queue.append((r, c))
