# expect wrong-answer: gives up at a piece that is no palindrome, though a longer piece may be one.


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        found, pieces = [], []

        def cut(start: int) -> None:
            if start == len(s):
                found.append(pieces.copy())
            for end in range(start + 1, len(s) + 1):
                piece = s[start:end]
                if piece == piece[::-1]:
                    pieces.append(piece)
                    cut(end)
                    pieces.pop()
                else:
                    break

        cut(0)
        return found
