# Search the covered cells again at each time. O(n⁴) time.
from itertools import count
from math import inf


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        height = {complex(r, c): value for r, line in enumerate(grid) for c, value in enumerate(line)}

        def can_cross(time: int) -> bool:
            wet = [0j]
            for cell in wet:
                wet += [
                    near
                    for step in (1, -1, 1j, -1j)
                    if height.get(near := cell + step, inf) <= time and near not in wet
                ]
            return (len(grid) - 1) * (1 + 1j) in wet

        return next(filter(can_cross, count(grid[0][0])))
