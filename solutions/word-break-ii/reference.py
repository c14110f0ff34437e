# For each suffix, try each first word, and remember the sentences that it gives.
from functools import cache


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)

        @cache
        def sentences(rest: str) -> list[str]:
            found = [rest] if rest in words else []
            for end in range(1, len(rest)):
                if rest[:end] in words:
                    found += [f"{rest[:end]} {sentence}" for sentence in sentences(rest[end:])]
            return found

        return sentences(s)
