# expect wrong-answer: takes each value at most once.


class Solution:
    def intToRoman(self, num: int) -> str:
        symbols = {1000: "M", 900: "CM", 500: "D", 400: "CD", 100: "C", 90: "XC", 50: "L", 40: "XL"}
        symbols |= {10: "X", 9: "IX", 5: "V", 4: "IV", 1: "I"}
        numeral = ""
        for value, symbol in symbols.items():
            times = int(num >= value)
            num -= times * value
            numeral += symbol * times
        return numeral
