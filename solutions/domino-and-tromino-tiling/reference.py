# Count the tilings with a straight edge, and those where one cell sticks out.


class Solution:
    def numTilings(self, n: int) -> int:
        modulus = 10**9 + 7
        before, straight, jagged = 1, 1, 0
        for _ in range(n - 1):
            before, straight, jagged = straight, (straight + before + jagged) % modulus, (2 * before + jagged) % modulus
        return straight
