# expect wrong-answer: takes the last row's index for that of the last column.


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = range(len(board)), range(len(board[0]))
        waiting = [(r, c) for r in rows for c in columns if r in (0, rows[-1]) or c in (0, rows[-1])]
        while waiting:
            row, column = waiting.pop()
            if row in rows and column in columns and board[row][column] == "O":
                board[row][column] = "safe"
                waiting += ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1))
        for cells in board:
            cells[:] = ["O" if cell == "safe" else "X" for cell in cells]
