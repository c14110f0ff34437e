# expect wrong-answer: writes n, though the count starts at 0


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        last, rest, bit = x, n, 1
        while rest:
            if not x & bit:
                last |= bit * (rest & 1)
                rest >>= 1
            bit <<= 1
        return last
