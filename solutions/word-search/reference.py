# Backtracking from every cell. A cell is blank while the path uses it.


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        def spells(row: int, column: int, index: int) -> bool:
            if board[row][column] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            board[row][column] = " "
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if 0 <= r < len(board) and 0 <= c < len(board[0]) and spells(r, c, index + 1):
                    return True
            board[row][column] = word[index]
            return False

        return any(spells(row, column, 0) for row in range(len(board)) for column in range(len(board[0])))
