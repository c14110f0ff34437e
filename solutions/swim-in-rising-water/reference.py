# Grow the reached area through its lowest neighbouring cell, as Dijkstra's algorithm does.
from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        heap, seen, time = [(grid[0][0], 0, 0)], {(0, 0)}, 0
        while True:
            height, row, column = heappop(heap)
            time = max(time, height)
            if row == column == n - 1:
                return time
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(heap, (grid[r][c], r, c))
