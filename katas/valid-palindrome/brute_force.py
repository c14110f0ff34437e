# Make a cleaned copy, and compare it with its reverse. O(n) space.
import re


class Solution:
    def isPalindrome(self, s: str) -> bool:
        cleaned = re.sub("[^a-z0-9]", "", s.lower())
        return cleaned == cleaned[::-1]
