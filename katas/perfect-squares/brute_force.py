# List the sums of one square, of two, and so on, until `n` is one of them.
from itertools import combinations_with_replacement, count
from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        squares = [root * root for root in range(1, isqrt(n) + 1)]
        return next(used for used in count(1) if n in map(sum, combinations_with_replacement(squares, used)))
