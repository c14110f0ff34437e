# expect wrong-answer: limits the size before it applies the sign, so it cannot give the lowest integer.


class Solution:
    def myAtoi(self, s: str) -> int:
        index, sign, value = 0, 1, 0
        while index < len(s) and s[index] == " ":
            index += 1
        if index < len(s) and s[index] in "+-":
            sign = -1 if s[index] == "-" else 1
            index += 1
        while index < len(s) and s[index].isdigit():
            value = max(-(2**31 - 1), min(2**31 - 1, value * 10 + sign * int(s[index])))
            index += 1
        return value
