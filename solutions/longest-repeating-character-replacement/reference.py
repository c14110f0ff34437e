# Slide a window that needs at most k replacements, and never let it shrink.
from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        start = most = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            most = max(most, counts[letter])
            if end + 1 - start > most + k:
                counts[s[start]] -= 1
                start += 1
        return len(s) - start
