# expect wrong-answer: adds the rest of the second word, but not that of the first.


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        return "".join(a + b for a, b in zip(word1, word2)) + word2[len(word1) :]
