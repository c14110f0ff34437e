# Scan each square, and split it if it has both values. O(n² log n) time.
from __future__ import annotations

from itertools import chain


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        if len(set(chain(*grid))) == 1:
            return Node(grid[0][0] == 1, True)
        halves = (slice(len(grid) // 2), slice(len(grid) // 2, None))
        quarters = ([row[columns] for row in grid[rows]] for rows in halves for columns in halves)
        return Node(True, False, *map(self.construct, quarters))
