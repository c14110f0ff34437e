# expect wrong-answer: merges four quarters with the same `val`, even if they are not leaves.
from __future__ import annotations


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def build(top, left, side):
            if side == 1:
                return Node(grid[top][left] == 1, True)
            half = side // 2
            quarters = [build(row, column, half) for row in (top, top + half) for column in (left, left + half)]
            if all(quarter.val == quarters[0].val for quarter in quarters):
                return Node(quarters[0].val, True)
            return Node(True, False, *quarters)

        return build(0, 0, len(grid))
