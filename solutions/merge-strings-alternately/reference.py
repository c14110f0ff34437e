# For each index, take a letter from each word that is long enough.


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        letters = []
        for index in range(max(len(word1), len(word2))):
            for word in (word1, word2):
                if index < len(word):
                    letters.append(word[index])
        return "".join(letters)
