# Find the most words that fit, and hand out the spaces one at a time.


class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        taken = max(end for end in range(1, min(len(words), maxWidth) + 1) if len(" ".join(words[:end])) <= maxWidth)
        if taken == len(words):
            return [" ".join(words).ljust(maxWidth)]
        line = words[:taken]
        for space in range(maxWidth - len("".join(line))):
            line[space % max(1, taken - 1)] += " "
        return ["".join(line), *self.fullJustify(words[taken:], maxWidth)]
