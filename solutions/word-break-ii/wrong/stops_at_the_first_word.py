# expect wrong-answer: tries only the shortest first word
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
                    break
            return found

        return sentences(s)
