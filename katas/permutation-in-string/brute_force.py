# Sort every window. O(n² log n) time.


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        return any(sorted(s2[start : start + len(s1)]) == sorted(s1) for start in range(len(s2)))
