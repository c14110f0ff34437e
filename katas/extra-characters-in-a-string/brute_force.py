# Try every way to cut the string into pieces.


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        if s in dictionary:
            return 0
        cuts = (
            (0 if s[:end] in dictionary else end) + self.minExtraChar(s[end:], dictionary) for end in range(1, len(s))
        )
        return min(cuts, default=1)
