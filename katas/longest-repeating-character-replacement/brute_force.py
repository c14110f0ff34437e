# Count the letters of every substring. O(n³) time.
from itertools import combinations


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        parts = (s[start:end] for start, end in combinations(range(len(s) + 1), 2))
        return max(len(part) for part in parts if len(part) - max(map(part.count, set(part))) <= k)
