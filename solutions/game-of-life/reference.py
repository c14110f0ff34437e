# Store each cell's next state in its second bit, and shift all cells at the end.


class Solution:
    def gameOfLife(self, board: list[list[int]]) -> None:
        height, width = len(board), len(board[0])
        for row in range(height):
            for column in range(width):
                rows, columns = (
                    range(max(row - 1, 0), min(row + 2, height)),
                    range(max(column - 1, 0), min(column + 2, width)),
                )
                is_alive = board[row][column] & 1
                neighbours = sum(board[r][c] & 1 for r in rows for c in columns) - is_alive
                if neighbours == 3 or (is_alive and neighbours == 2):
                    board[row][column] |= 2
        for cells in board:
            for column in range(width):
                cells[column] >>= 1
