# expect wrong-answer: remembers a dead end by its cell and index, though it depends on the cells already used.


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        def walk(row, column, index, dead_ends):
            if not (0 <= row < len(board) and 0 <= column < len(board[0])) or board[row][column] != word[index]:
                return False
            if index == len(word) - 1:
                return True
            if (row, column, index) in dead_ends:
                return False
            board[row][column] = "#"
            steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
            found = any(walk(row + down, column + right, index + 1, dead_ends) for down, right in steps)
            board[row][column] = word[index]
            if not found:
                dead_ends.add((row, column, index))
            return found

        return any(walk(row, column, 0, set()) for row in range(len(board)) for column in range(len(board[0])))
