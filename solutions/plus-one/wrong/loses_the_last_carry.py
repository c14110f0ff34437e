# expect wrong-answer: does not add a digit when all the digits were 9.


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        for index in reversed(range(len(digits))):
            if digits[index] < 9:
                digits[index] += 1
                return digits
            digits[index] = 0
        return digits
