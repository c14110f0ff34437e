# expect wrong-answer: also subtracts a symbol when the next one is the same.


class Solution:
    def romanToInt(self, s: str) -> int:
        value = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
        total = 0
        for index, symbol in enumerate(s):
            if index + 1 < len(s) and value[symbol] <= value[s[index + 1]]:
                total -= value[symbol]
            else:
                total += value[symbol]
        return total
