# expect wrong-answer: stops at the end of the shorter word.


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        letters = []
        for index in range(min(len(word1), len(word2))):
            for word in (word1, word2):
                if index < len(word):
                    letters.append(word[index])
        return "".join(letters)
