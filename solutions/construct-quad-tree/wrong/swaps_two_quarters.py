# expect wrong-answer: swaps the top right and the bottom left quarter.
from __future__ import annotations


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        def build(top, left, side):
            cells = {cell for row in grid[top : top + side] for cell in row[left : left + side]}
            if len(cells) == 1:
                return Node(1 in cells, True)
            half = side // 2
            quarters = [build(row, column, half) for column in (left, left + half) for row in (top, top + half)]
            return Node(True, False, *quarters)

        return build(0, 0, len(grid))
