# Count the vowels of every window. O(n k) time.


class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        return max(sum(map(s[start : start + k].count, "aeiou")) for start in range(len(s)))
