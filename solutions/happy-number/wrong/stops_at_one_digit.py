# expect wrong-answer: stops at the first number of one digit, though 7 goes on to 1.


class Solution:
    def isHappy(self, n: int) -> bool:
        while n > 9:
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
