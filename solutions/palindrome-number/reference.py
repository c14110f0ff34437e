# Reverse the lower half of the digits, and compare it with the upper half.


class Solution:
    def isPalindrome(self, x: int) -> bool:
        if x < 0 or (x % 10 == 0 and x != 0):
            return False
        reversed_half = 0
        while x > reversed_half:
            x, digit = divmod(x, 10)
            reversed_half = reversed_half * 10 + digit
        return x in (reversed_half, reversed_half // 10)
