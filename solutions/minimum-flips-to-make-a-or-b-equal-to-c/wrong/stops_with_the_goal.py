# expect wrong-answer: stops when `c` has no more bits, though `a` or `b` may have higher ones.


class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        flips = 0
        while c:
            ones = (a & 1) + (b & 1)
            flips += ones == 0 if c & 1 else ones
            a, b, c = a >> 1, b >> 1, c >> 1
        return flips
