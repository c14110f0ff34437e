# Test every substring. O(n³) time.
from itertools import combinations


class Solution:
    def countSubstrings(self, s: str) -> int:
        return sum(s[start:end] == s[start:end][::-1] for start, end in combinations(range(len(s) + 1), 2))
