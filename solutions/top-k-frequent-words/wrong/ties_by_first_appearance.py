# expect wrong-answer: leaves equally frequent words in the order in which they first appear.
from collections import Counter


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        return [word for word, _ in Counter(words).most_common(k)]
