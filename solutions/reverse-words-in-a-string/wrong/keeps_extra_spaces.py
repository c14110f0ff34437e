# expect wrong-answer: splits at each single space, which makes empty words.


class Solution:
    def reverseWords(self, s: str) -> str:
        return " ".join(reversed(s.strip().split(" ")))
