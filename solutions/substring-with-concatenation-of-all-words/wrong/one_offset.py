# expect wrong-answer: cuts the text only at multiples of the word length.
from collections import Counter


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        size, wanted, starts = len(words[0]), Counter(words), []
        for offset in range(1):
            window: Counter[str] = Counter()
            start = offset
            for end in range(offset + size, len(s) + 1, size):
                piece = s[end - size : end]
                window[piece] += 1
                while window[piece] > wanted[piece]:
                    window[s[start : start + size]] -= 1
                    start += size
                if end - start == size * len(words):
                    starts.append(start)
        return starts
