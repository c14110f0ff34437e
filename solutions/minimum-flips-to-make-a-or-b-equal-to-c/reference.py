# Add up the cost of each bit position.


class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        flips = 0
        while a or b or c:
            ones = (a & 1) + (b & 1)
            flips += ones == 0 if c & 1 else ones
            a, b, c = a >> 1, b >> 1, c >> 1
        return flips
