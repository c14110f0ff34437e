# XOR adds without carrying, and AND gives the carries. Repeat until no carry is left.


class Solution:
    def getSum(self, a: int, b: int) -> int:
        # Python's integers never overflow, so keep 32 bits by hand.
        mask = 0xFFFFFFFF
        while b:
            a, b = (a ^ b) & mask, ((a & b) << 1) & mask
        is_negative = a >> 31
        return a | ~mask if is_negative else a
