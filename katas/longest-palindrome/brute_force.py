# Try every choice of letters, from the most down. One works if at most one of its counts is odd.
from itertools import combinations


class Solution:
    def longestPalindrome(self, s: str) -> int:
        choices = (letters for size in range(len(s), 0, -1) for letters in combinations(s, size))
        return next(len(letters) for letters in choices if sum(letters.count(c) % 2 for c in set(letters)) <= 1)
