# Go through the board again and again, and free each cell that is next to the outside or to a free cell.
from itertools import product


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        cells = set(product(range(len(board)), range(len(board[0]))))
        trapped = {(r, c) for r, c in cells if board[r][c] == "O"}
        walls = cells - trapped
        for _ in cells:
            closed = walls | trapped
            trapped = {(r, c) for r, c in trapped if {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} <= closed}
        for r, c in trapped:
            board[r][c] = "X"
