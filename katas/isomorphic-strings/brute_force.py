# Check that each two positions are equal in both strings, or in neither. O(n²) time.
from itertools import combinations


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        return all((s[i] == s[j]) == (t[i] == t[j]) for i, j in combinations(range(len(s)), 2))
