# expect wrong-answer: counts the multiples of 5, though some have several fives.


class Solution:
    def trailingZeroes(self, n: int) -> int:
        return n // 5
