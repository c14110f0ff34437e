# Join every pair of words. O(n² × length) time.
from itertools import permutations


class Solution:
    def palindromePairs(self, words: list[str]) -> list[list[int]]:
        return [[i, j] for i, j in permutations(range(len(words)), 2) if (text := words[i] + words[j]) == text[::-1]]
