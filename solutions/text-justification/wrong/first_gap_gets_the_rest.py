# expect wrong-answer: gives all the extra spaces to the first gap.


class Solution:
    def fullJustify(self, words: list[str], maxWidth: int) -> list[str]:
        lines, line, letters = [], [], 0
        for word in words:
            if letters + len(line) + len(word) > maxWidth:
                lines.append(justify(line, maxWidth - letters))
                line, letters = [], 0
            line.append(word)
            letters += len(word)
        return [*lines, " ".join(line).ljust(maxWidth)]


def justify(line: list[str], spaces: int) -> str:
    if len(line) == 1:
        return line[0] + " " * spaces
    each, wider = divmod(spaces, len(line) - 1)
    return "".join(word + " " * (each + (wider if gap == 0 else 0)) for gap, word in enumerate(line[:-1])) + line[-1]
