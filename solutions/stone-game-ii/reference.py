# For each start and limit, the player gets what is left, less the least that the other can then get.
from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        rest = [*accumulate(reversed(piles))][::-1]

        @cache
        def most(start: int, m: int) -> int:
            if start + 2 * m >= len(piles):
                return rest[start]
            return rest[start] - min(most(start + x, max(m, x)) for x in range(1, 2 * m + 1))

        return most(0, 1)
