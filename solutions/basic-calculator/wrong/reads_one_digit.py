# expect wrong-answer: keeps only the last digit of a number.


class Solution:
    def calculate(self, s: str) -> int:
        saved = []
        total, sign, number = 0, 1, 0
        for character in s:
            if character.isdigit():
                number = int(character)
            elif character in "+-":
                total, number = total + sign * number, 0
                sign = 1 if character == "+" else -1
            elif character == "(":
                saved.append((total, sign))
                total, sign = 0, 1
            elif character == ")":
                number = total + sign * number
                total, sign = saved.pop()
        return total + sign * number
