# Try every choice of positions.
from itertools import combinations


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        return sum("".join(letters) == t for letters in combinations(s, len(t)))
