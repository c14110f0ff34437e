# Sort every window. O(n² log n) time.


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        return [start for start in range(len(s)) if sorted(s[start : start + len(p)]) == sorted(p)]
