# expect wrong-answer: reverses the absolute value, and does not put the sign back.


class Solution:
    def reverse(self, x: int) -> int:
        rest, result = abs(x), 0
        while rest:
            if result > (2**31 - 1) // 10:
                return 0
            rest, digit = divmod(rest, 10)
            result = result * 10 + digit
        return result
