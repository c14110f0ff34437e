# expect wrong-answer: counts the positions that are wrong, though one may need two flips.


class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        return bin((a | b) ^ c).count("1")
