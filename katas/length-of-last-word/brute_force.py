# Split the whole string into words. O(n) space.


class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        return len(s.split()[-1])
