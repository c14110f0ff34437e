# expect wrong-answer: knows `IV` and `IX`, but not the four larger pairs.


class Solution:
    def romanToInt(self, s: str) -> int:
        value = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
        total = 0
        for index, symbol in enumerate(s):
            if symbol == "I" and index + 1 < len(s) and value[symbol] < value[s[index + 1]]:
                total -= value[symbol]
            else:
                total += value[symbol]
        return total
