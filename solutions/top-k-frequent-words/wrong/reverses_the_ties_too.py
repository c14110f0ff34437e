# expect wrong-answer: sorts by count and word together in descending order, which also reverses the ties.
from collections import Counter


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        return [word for _, word in sorted(((count, word) for word, count in Counter(words).items()), reverse=True)[:k]]
