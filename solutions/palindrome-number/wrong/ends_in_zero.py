# expect wrong-answer: has no special case for a last digit of 0, which the reversed half loses.


class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0:
            return False
        reversed_half = 0
        while x > reversed_half:
            x, digit = divmod(x, 10)
            reversed_half = reversed_half * 10 + digit
        return x in (reversed_half, reversed_half // 10)
