# expect wrong-answer: counts only vowels that are adjacent.
import re


class Solution:
    def maxVowels(self, s: str, k: int) -> int:
        return min(k, max(map(len, re.split("[^aeiou]", s))))
