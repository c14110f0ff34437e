# expect wrong-answer: ends a part at the last copy of its first letter, and ignores the letters in between.


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        lengths, start = [], 0
        while start < len(s):
            lengths.append(s.rindex(s[start]) + 1 - start)
            start += lengths[-1]
        return lengths
