# Breadth-first search from all the zeros at once.
from collections import deque


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = range(len(mat)), range(len(mat[0]))
        distance = [[0 if value == 0 else -1 for value in line] for line in mat]
        queue = deque((row, column) for row in rows for column in columns if mat[row][column] == 0)
        while queue:
            row, column = queue.popleft()
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if r in rows and c in columns and distance[r][c] == -1:
                    distance[r][c] = distance[row][column] + 1
                    queue.append((r, c))
        return distance
