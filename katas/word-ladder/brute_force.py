# In each round, compare every word with every word that was reached. O(words³) time.


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        reached = {beginWord}
        for length in range(2, len(wordList) + 2):
            reached |= {word for word in wordList for old in reached if sum(a != b for a, b in zip(word, old)) == 1}
            if endWord in reached:
                return length
        return 0
