# Take the 32 bits from the low end of the number, and push each onto the low end of the result.


class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for place in range(32):
            result = (result << 1) | ((n >> place) & 1)
        return result
