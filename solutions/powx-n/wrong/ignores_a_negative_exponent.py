# expect wrong-answer: uses the absolute value of the exponent, and forgets to invert the result.


class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            n = -n
        result = 1.0
        while n:
            if n % 2 == 1:
                result *= x
            x *= x
            n //= 2
        return result
