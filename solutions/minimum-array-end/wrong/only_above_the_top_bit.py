# expect wrong-answer: does not use the zeros inside x


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        return x | (n - 1) << x.bit_length()
