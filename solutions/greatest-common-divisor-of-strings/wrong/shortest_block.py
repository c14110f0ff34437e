# expect wrong-answer: returns the shortest block that works.


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        blocks = (str1[:end] for end in range(1, len(str1) + 1))
        return next((b for b in blocks if all(b * (len(text) // len(b)) == text for text in (str1, str2))), "")
