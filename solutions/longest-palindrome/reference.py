# Use all the pairs, and one more letter for the middle.
from collections import Counter


class Solution:
    def longestPalindrome(self, s: str) -> int:
        paired = sum(count // 2 * 2 for count in Counter(s).values())
        return paired + 1 if paired < len(s) else paired
