# Make every way to cut the string, and keep those with only palindromes.


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways = [[s[0]]]
        for letter in s[1:]:
            ways = [[*way, letter] for way in ways] + [[*way[:-1], way[-1] + letter] for way in ways]
        return [way for way in ways if all(piece == piece[::-1] for piece in way)]
