# expect wrong-answer: always takes the largest square that fits.
from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        return 1 + self.numSquares(n - isqrt(n) ** 2) if n else 0
