# Write the bits of n - 1 into the places where x has zeros.


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        last, rest, bit = x, n - 1, 1
        while rest:
            if not x & bit:
                last |= bit * (rest & 1)
                rest >>= 1
            bit <<= 1
        return last
