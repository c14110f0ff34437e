# expect wrong-answer: adds each letter at the end
from string import ascii_uppercase


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        name = ""
        while columnNumber:
            columnNumber, index = divmod(columnNumber - 1, 26)
            name += ascii_uppercase[index]
        return name
