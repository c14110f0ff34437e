# Turn the nines at the end into zeros, and raise the digit before them.


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        for index in reversed(range(len(digits))):
            if digits[index] < 9:
                digits[index] += 1
                return digits
            digits[index] = 0
        return [1, *digits]
