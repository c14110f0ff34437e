# expect wrong-answer: crosses out words greedily, by length


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        for word in sorted(dictionary, key=len, reverse=True):
            s = s.replace(word, " ")
        return len(s.replace(" ", ""))
