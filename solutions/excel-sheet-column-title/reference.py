# Base 26 with digits from 1 to 26: subtract one before each division.
from string import ascii_uppercase


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        name = ""
        while columnNumber:
            columnNumber, index = divmod(columnNumber - 1, 26)
            name = ascii_uppercase[index] + name
        return name
