# Skip all shorter names. Among those of one length, the names count in plain base 26.
from string import ascii_uppercase


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        length, index = 1, columnNumber - 1
        while index >= 26**length:
            length, index = length + 1, index - 26**length
        return "".join(ascii_uppercase[index // 26**place % 26] for place in reversed(range(length)))
