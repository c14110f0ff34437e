# Translate the words into our alphabet, and sort them.
from string import ascii_lowercase


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        ours = [word.translate(str.maketrans(order, ascii_lowercase)) for word in words]
        return ours == sorted(ours)
