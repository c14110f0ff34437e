# Widen a window until nothing is missing, then drop spare letters from its left.
from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed, missing = Counter(t), len(t)
        start, best_start, best_length = 0, 0, len(s) + 1
        for end, letter in enumerate(s, 1):
            if needed[letter] > 0:
                missing -= 1
            needed[letter] -= 1
            if missing == 0:
                while needed[s[start]] < 0:
                    needed[s[start]] += 1
                    start += 1
                if end - start < best_length:
                    best_start, best_length = start, end - start
        return s[best_start : best_start + best_length] if missing == 0 else ""
