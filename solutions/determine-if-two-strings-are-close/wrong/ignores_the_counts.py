# expect wrong-answer: compares the letters and the lengths, but not the counts.
from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        one, other = Counter(word1), Counter(word2)
        return one.keys() == other.keys() and len(word1) == len(word2)
