# expect wrong-answer: writes each new state at once, so later cells count it as an old one.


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
                board[row][column] = int(neighbours == 3 or (is_alive and neighbours == 2))
