# expect wrong-answer: has the pairs for 4, 40 and 400, but writes a 9 as 5 and 4.


class Solution:
    def intToRoman(self, num: int) -> str:
        symbols = {1000: "M", 500: "D", 400: "CD", 100: "C", 50: "L", 40: "XL"}
        symbols |= {10: "X", 5: "V", 4: "IV", 1: "I"}
        numeral = ""
        for value, symbol in symbols.items():
            times, num = divmod(num, value)
            numeral += symbol * times
        return numeral
