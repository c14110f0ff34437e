# Anagrams are equal once their letters are sorted. O(n log n) time.


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return sorted(s) == sorted(t)
