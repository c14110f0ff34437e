# Backtracking: try each palindrome as the next piece.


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

        cut(0)
        return found
