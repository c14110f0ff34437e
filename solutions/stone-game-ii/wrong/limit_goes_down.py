# expect wrong-answer: sets m to the last move
from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        rest = [*accumulate(reversed(piles))][::-1]

        @cache
        def most(start: int, m: int) -> int:
            if start + 2 * m >= len(piles):
                return rest[start]
            return rest[start] - min(most(start + x, x) for x in range(1, 2 * m + 1))

        return most(0, 1)
