# expect wrong-answer: fails when the text ends before the pattern, though stars may match nothing.
from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(i: int, j: int) -> bool:
            if j == len(p) or i == len(s):
                return i == len(s) and j == len(p)
            first_fits = i < len(s) and p[j] in (s[i], ".")
            if j + 1 < len(p) and p[j + 1] == "*":
                return matches(i, j + 2) or (first_fits and matches(i + 1, j))
            return first_fits and matches(i + 1, j + 1)

        return matches(0, 0)
