# Try every next letter, and remember the best ending for each state.
from functools import cache


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        @cache
        def longest(last_two: str, left: str) -> str:
            allowed = [letter for letter in sorted(set(left)) if last_two != letter * 2]
            endings = [letter + longest(last_two[-1:] + letter, left.replace(letter, "", 1)) for letter in allowed]
            return max(endings, key=len, default="")

        return longest("", "a" * a + "b" * b + "c" * c)
