# Decide for each pair of positions whether the rest of the pattern matches the rest of the text.
from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        @cache
        def matches(i: int, j: int) -> bool:
            if j == len(p):
                return i == len(s)
            first_fits = i < len(s) and p[j] in (s[i], ".")
            if j + 1 < len(p) and p[j + 1] == "*":
                return matches(i, j + 2) or (first_fits and matches(i + 1, j))
            return first_fits and matches(i + 1, j + 1)

        return matches(0, 0)
