# expect wrong-answer: writes Z for a remainder of 0, but does not borrow for it
from string import ascii_uppercase


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        name = ""
        while columnNumber:
            columnNumber, index = divmod(columnNumber, 26)
            name = ascii_uppercase[index - 1] + name
        return name
