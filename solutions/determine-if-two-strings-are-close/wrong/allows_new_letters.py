# expect wrong-answer: compares only the counts, so a letter can turn into one that is not there.
from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        one, other = Counter(word1), Counter(word2)
        return sorted(one.values()) == sorted(other.values())
