# expect wrong-answer: leaves a bad middle out of the range, though it may be the first bad version.
from __future__ import annotations


class Solution:
    def firstBadVersion(self, n: int) -> int:
        low, high = 1, n
        while low < high:
            middle = (low + high) // 2
            if isBadVersion(middle):
                high = middle - 1
            else:
                low = middle + 1
        return low
