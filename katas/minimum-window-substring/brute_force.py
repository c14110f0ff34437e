# Test every substring. O(m³) time.
from itertools import combinations


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        parts = (s[start:end] for start, end in combinations(range(len(s) + 1), 2))
        return min((part for part in parts if all(part.count(c) >= t.count(c) for c in t)), key=len, default="")
