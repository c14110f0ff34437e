# Compare at every start. O(m n) time.


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        return next((start for start in range(len(haystack)) if haystack[start : start + len(needle)] == needle), -1)
