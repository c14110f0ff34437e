# expect wrong-answer: compares the sums of the letters' codes, which different letters can share.
from itertools import accumulate


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        sums = list(accumulate(map(ord, s), initial=0))
        wanted = sum(map(ord, p))
        return [start for start in range(len(s) - len(p) + 1) if sums[start + len(p)] - sums[start] == wanted]
