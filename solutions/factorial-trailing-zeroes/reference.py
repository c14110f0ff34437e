# Count the factors of 5, as the multiples of 5, of 25, of 125 and so on.


class Solution:
    def trailingZeroes(self, n: int) -> int:
        zeros = 0
        while n:
            n //= 5
            zeros += n
        return zeros
