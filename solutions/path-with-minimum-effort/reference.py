# Dijkstra's algorithm, where a path costs as much as its steepest step.
from heapq import heappop, heappush


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, columns = len(heights), len(heights[0])
        done = set()
        heap = [(0, 0, 0)]
        while True:
            effort, row, column = heappop(heap)
            if (row, column) == (rows - 1, columns - 1):
                return effort
            if (row, column) in done:
                continue
            done.add((row, column))
            for r, c in ((row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)):
                if 0 <= r < rows and 0 <= c < columns and (r, c) not in done:
                    heappush(heap, (max(effort, abs(heights[r][c] - heights[row][column])), r, c))
