# expect wrong-answer: compares which letters occur, but not how often.


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        return any(set(s2[start : start + len(s1)]) == set(s1) for start in range(len(s2) - len(s1) + 1))
