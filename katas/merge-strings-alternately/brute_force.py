# Take one letter, and let the words change roles. O((m + n)²) time.


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        return word1[0] + self.mergeAlternately(word2, word1[1:]) if word1 else word2
