# expect wrong-answer: numbers a box as `row / 3 + column / 3`, which gives several boxes one number.
from collections import defaultdict


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        seen: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
        for row, cells in enumerate(board):
            for column, digit in enumerate(cells):
                if digit == ".":
                    continue
                for unit in (("row", row), ("column", column), ("box", row // 3 + column // 3)):
                    if digit in seen[unit]:
                        return False
                    seen[unit].add(digit)
        return True
