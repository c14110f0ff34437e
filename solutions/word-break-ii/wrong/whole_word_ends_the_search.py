# expect wrong-answer: does not split a rest that is a word itself
from functools import cache


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        words = set(wordDict)

        @cache
        def sentences(rest: str) -> list[str]:
            if rest in words:
                return [rest]
            found = []
            for end in range(1, len(rest)):
                if rest[:end] in words:
                    found += [f"{rest[:end]} {sentence}" for sentence in sentences(rest[end:])]
            return found

        return sentences(s)
