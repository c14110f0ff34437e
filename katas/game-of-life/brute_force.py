# Copy the living cells, and compare each cell with all of them.
from itertools import product


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        alive = [(r, c) for r, line in enumerate(board) for c, cell in enumerate(line) if cell]
        for r, c in product(range(len(board)), range(len(board[0]))):
            neighbours = sum(max(abs(r - y), abs(c - x)) == 1 for y, x in alive)
            board[r][c] = int(neighbours in ((2, 3) if (r, c) in alive else (3,)))
