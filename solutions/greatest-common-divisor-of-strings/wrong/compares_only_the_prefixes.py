# expect wrong-answer: checks that both strings start with the block, but not that they repeat it.
from math import gcd


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        if not str2.startswith(str1[: gcd(len(str1), len(str2))]):
            return ""
        return str1[: gcd(len(str1), len(str2))]
