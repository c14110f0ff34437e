# expect wrong-answer: reads each row from the digits of a power of 11, which fails once a number has two digits.


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        return [[int(digit) for digit in str(11**row)] for row in range(numRows)]
