# Fill the cells in reading order, and search the row, the column and the box for each.
from itertools import product


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def solve() -> bool:
            for r, c in product(range(9), repeat=2):
                if board[r][c] == ".":
                    box = (board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9))
                    for digit in set("123456789").difference(board[r], (row[c] for row in board), box):
                        board[r][c] = digit
                        if solve():
                            return True
                    board[r][c] = "."
                    return False
            return True

        solve()
