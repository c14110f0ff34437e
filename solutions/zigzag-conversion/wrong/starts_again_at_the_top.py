# expect wrong-answer: jumps back to the top row, in place of walking up.


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        return "".join(s[row::numRows] for row in range(numRows))
