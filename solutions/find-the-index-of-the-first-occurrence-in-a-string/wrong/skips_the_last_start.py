# expect wrong-answer: stops one start early, so it misses a match at the very end.


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        return next(
            (start for start in range(len(haystack) - len(needle)) if haystack[start : start + len(needle)] == needle),
            -1,
        )
