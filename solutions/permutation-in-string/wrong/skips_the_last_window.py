# expect wrong-answer: stops one window early, so it misses a match at the very end.
from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        return any(Counter(s2[start : start + len(s1)]) == Counter(s1) for start in range(len(s2) - len(s1)))
