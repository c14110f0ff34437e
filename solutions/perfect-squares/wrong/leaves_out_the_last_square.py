# expect wrong-answer|runtime-error: stops one square too early, so it misses that `n` itself may be a square.
from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        squares = [root * root for root in range(1, isqrt(n - 1) + 1)]
        fewest = [0]
        for total in range(1, n + 1):
            fewest.append(1 + min(fewest[total - square] for square in squares if square <= total))
        return fewest[n]
