# The words must have the same letters, and the same counts in some order.
from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        one, other = Counter(word1), Counter(word2)
        return one.keys() == other.keys() and sorted(one.values()) == sorted(other.values())
