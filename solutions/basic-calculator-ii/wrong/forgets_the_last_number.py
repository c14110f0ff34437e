# expect wrong-answer: applies an operator only when it meets the next one, so the last is never applied.


class Solution:
    def calculate(self, s: str) -> int:
        total, term, number, operator = 0, 0, 0, "+"
        for character in s:
            if character.isdigit():
                number = number * 10 + int(character)
            elif character != " ":
                if operator == "*":
                    term *= number
                elif operator == "/":
                    term = int(term / number)
                else:
                    total, term = total + term, number if operator == "+" else -number
                number, operator = 0, character
        return total + term
