# Backtracking, always at the empty cell with the fewest possible digits.
from itertools import product


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        # The digits that are used in each row, column and box, as bits.
        rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9

        def toggle(row: int, column: int, digit: int) -> None:
            rows[row] ^= 1 << digit
            columns[column] ^= 1 << digit
            boxes[row // 3 * 3 + column // 3] ^= 1 << digit

        def options(cell: tuple[int, int]) -> list[int]:
            row, column = cell
            used = rows[row] | columns[column] | boxes[row // 3 * 3 + column // 3]
            return [digit for digit in range(1, 10) if not used >> digit & 1]

        def solve(empty: set[tuple[int, int]]) -> bool:
            if not empty:
                return True
            row, column = min(empty, key=lambda cell: len(options(cell)))
            for digit in options((row, column)):
                board[row][column] = str(digit)
                toggle(row, column, digit)
                if solve(empty - {(row, column)}):
                    return True
                toggle(row, column, digit)
            return False

        cells = set(product(range(9), repeat=2))
        empty = {(row, column) for row, column in cells if board[row][column] == "."}
        for row, column in cells - empty:
            toggle(row, column, int(board[row][column]))
        solve(empty)
