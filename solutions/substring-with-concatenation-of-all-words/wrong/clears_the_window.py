# expect wrong-answer: starts again after a word that is there too often, though the words after its first copy still count.
from collections import Counter


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        size, wanted, starts = len(words[0]), Counter(words), []
        for offset in range(size):
            window: Counter[str] = Counter()
            start = offset
            for end in range(offset + size, len(s) + 1, size):
                piece = s[end - size : end]
                window[piece] += 1
                if window[piece] > wanted[piece]:
                    window, start = Counter(), end
                if end - start == size * len(words):
                    starts.append(start)
        return starts
