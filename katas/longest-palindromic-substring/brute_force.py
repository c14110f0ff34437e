# Test every substring. O(n³) time.
from itertools import combinations


class Solution:
    def longestPalindrome(self, s: str) -> str:
        parts = (s[start:end] for start, end in combinations(range(len(s) + 1), 2))
        return max((part for part in parts if part == part[::-1]), key=len)
