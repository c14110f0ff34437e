# expect wrong-answer: takes version 1 for good without asking.
from __future__ import annotations


class Solution:
    def firstBadVersion(self, n: int) -> int:
        good, bad = 1, n
        while bad - good > 1:
            middle = (good + bad) // 2
            if isBadVersion(middle):
                bad = middle
            else:
                good = middle
        return bad
