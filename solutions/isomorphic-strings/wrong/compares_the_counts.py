# expect wrong-answer: compares how often the characters occur, but not where.
from collections import Counter


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        return sorted(Counter(s).values()) == sorted(Counter(t).values())
