# expect wrong-answer: does not stop at the solution, so the backtracking clears the board again.
from itertools import product


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def solve() -> bool:
            for r, c in product(range(9), repeat=2):
                if board[r][c] == ".":
                    box = (board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9))
                    for digit in set("123456789").difference(board[r], (row[c] for row in board), box):
                        board[r][c] = digit
                        solve()
                    board[r][c] = "."
                    return False
            return True

        solve()
