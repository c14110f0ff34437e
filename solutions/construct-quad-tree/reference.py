# Build the four quarters, and merge them if they are equal leaves.
from __future__ import annotations


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def build(top: int, left: int, side: int) -> Node:
            if side == 1:
                return Node(grid[top][left] == 1, True)
            half = side // 2
            quarters = [build(row, column, half) for row in (top, top + half) for column in (left, left + half)]
            if all(quarter.isLeaf and quarter.val == quarters[0].val for quarter in quarters):
                return quarters[0]
            return Node(True, False, *quarters)

        return build(0, 0, len(grid))
