# For each suffix, leave its first letter over or start it with a word, whichever leaves fewer letters.


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        extra = [0] * (len(s) + 1)
        for start in reversed(range(len(s))):
            extra[start] = extra[start + 1] + 1
            for word in dictionary:
                if s.startswith(word, start):
                    extra[start] = min(extra[start], extra[start + len(word)])
        return extra[0]
