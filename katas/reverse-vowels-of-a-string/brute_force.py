# Collect the vowels on a stack, and hand them out again.
import re


class Solution:
    def reverseVowels(self, s: str) -> str:
        vowels = re.findall("(?i)[aeiou]", s)
        return re.sub("(?i)[aeiou]", lambda _: vowels.pop(), s)
