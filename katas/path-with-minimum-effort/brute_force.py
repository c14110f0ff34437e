# Try every step again and again, until no cell gets easier to reach.


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        height = {complex(r, c): cell for r, cells in enumerate(heights) for c, cell in enumerate(cells)}
        steps = [(cell, cell + step) for cell in height for step in (1, -1, 1j, -1j) if cell + step in height]
        before: dict[complex, int] = {}
        effort = dict.fromkeys(height, 10**6) | {0j: 0}
        while effort != before:
            before = effort.copy()
            for a, b in steps:
                effort[b] = min(effort[b], max(effort[a], abs(height[a] - height[b])))
        return effort[complex(len(heights) - 1, len(heights[0]) - 1)]
