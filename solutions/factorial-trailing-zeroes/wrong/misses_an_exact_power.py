# expect wrong-answer: stops before a power of 5 that equals `n`.


class Solution:
    def trailingZeroes(self, n: int) -> int:
        zeros, power = 0, 5
        while power < n:
            zeros, power = zeros + n // power, power * 5
        return zeros
