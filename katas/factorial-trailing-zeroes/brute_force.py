# Compute the factorial, and divide it by 10 for as long as you can.
from math import factorial


class Solution:
    def trailingZeroes(self, n: int) -> int:
        number, zeros = factorial(n), 0
        while number % 10 == 0:
            number, zeros = number // 10, zeros + 1
        return zeros
