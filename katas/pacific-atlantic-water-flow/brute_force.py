# Follow the water downhill from every cell. O((m n)²) time.
from math import inf


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        height = {(r, c): value for r, line in enumerate(heights) for c, value in enumerate(line)}

        def reaches_both(start: tuple[int, int]) -> bool:
            wet = [start]
            for r, c in wet:
                around = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
                wet += [cell for cell in around if height.get(cell, inf) <= height[r, c] and cell not in wet]
            is_atlantic = any(r == len(heights) - 1 or c == len(heights[0]) - 1 for r, c in wet)
            return is_atlantic and any(0 in cell for cell in wet)

        return [list(cell) for cell in height if reaches_both(cell)]
