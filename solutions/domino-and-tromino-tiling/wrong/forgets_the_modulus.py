# expect wrong-answer: never takes the remainder.


class Solution:
    def numTilings(self, n: int) -> int:
        modulus = 10**9 + 7
        before, straight, jagged = 1, 1, 0
        for _ in range(n - 1):
            before, straight, jagged = straight, (straight + before + jagged), (2 * before + jagged)
        return straight
