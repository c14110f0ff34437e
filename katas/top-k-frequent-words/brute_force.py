# Sort by word, and then by count, which keeps ties in order. O(n²) time.


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        return sorted(sorted(set(words)), key=words.count, reverse=True)[:k]
