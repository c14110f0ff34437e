# expect wrong-answer: checks that the input fits in 32 bits, in place of the result.


class Solution:
    def reverse(self, x: int) -> int:
        return int(str(abs(x))[::-1]) * (-1 if x < 0 else 1) if abs(x) < 2**31 else 0
