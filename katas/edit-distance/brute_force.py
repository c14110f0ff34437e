# Try all three edits at the first difference. O(3^(m + n)) time.


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        if not word1 or not word2:
            return len(word1 + word2)
        if word1[0] == word2[0]:
            return self.minDistance(word1[1:], word2[1:])
        return 1 + min(self.minDistance(word1[i:], word2[j:]) for i, j in ((1, 0), (0, 1), (1, 1)))
