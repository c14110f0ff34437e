# Extend the current part to the last copy of each letter in it, and cut when you get there.


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: index for index, letter in enumerate(s)}
        lengths, start, end = [], 0, 0
        for index, letter in enumerate(s):
            end = max(end, last[letter])
            if index == end:
                lengths.append(end + 1 - start)
                start = end + 1
        return lengths
