# expect wrong-answer: sets the end to the current letter's last index, even if that is earlier.


class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        last = {letter: index for index, letter in enumerate(s)}
        lengths, start, end = [], 0, 0
        for index, letter in enumerate(s):
            end = last[letter]
            if index == end:
                lengths.append(end + 1 - start)
                start = end + 1
        return lengths
