# Expand around each centre while the two ends match.


class Solution:
    def longestPalindrome(self, s: str) -> str:
        best_start = best_end = 0
        for centre in range(len(s)):
            for start, end in ((centre, centre), (centre, centre + 1)):
                while start > 0 and end < len(s) and s[start - 1] == s[end]:
                    start, end = start - 1, end + 1
                if end - start > best_end - best_start:
                    best_start, best_end = start, end
        return s[best_start:best_end]
