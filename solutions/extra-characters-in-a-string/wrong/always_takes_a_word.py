# expect wrong-answer: never leaves a letter over where a word starts


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        extra = [0] * (len(s) + 1)
        for start in reversed(range(len(s))):
            extra[start] = len(s) if s.startswith(tuple(dictionary), start) else extra[start + 1] + 1
            for word in dictionary:
                if s.startswith(word, start):
                    extra[start] = min(extra[start], extra[start + len(word)])
        return extra[0]
