# expect wrong-answer: carries only into the digit before the last.


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        if digits[-1] < 9:
            return [*digits[:-1], digits[-1] + 1]
        return [*digits[:-2], digits[-2] + 1, 0] if len(digits) > 1 else [1, 0]
