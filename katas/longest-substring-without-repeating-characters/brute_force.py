# Test every substring. O(n³) time.
from itertools import combinations


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        spans = combinations(range(len(s) + 1), 2)
        return max((end - start for start, end in spans if len(set(s[start:end])) == end - start), default=0)
