# expect wrong-answer: writes the carry over the next position, in place of adding it.


class Solution:
    def multiply(self, num1: str, num2: str) -> str:
        digits = [0] * (len(num1) + len(num2))
        for i, one in enumerate(reversed(num1)):
            for j, other in enumerate(reversed(num2)):
                carry, digits[i + j] = divmod(digits[i + j] + int(one) * int(other), 10)
                digits[i + j + 1] = carry
        return "".join(map(str, reversed(digits))).lstrip("0") or "0"
