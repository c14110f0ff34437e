# Backtracking row by row, with sets of the columns and diagonals that are taken.


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards, rows = [], []
        columns, falling, rising = set(), set(), set()

        def place(row: int) -> None:
            if row == n:
                boards.append(rows.copy())
                return
            for column in range(n):
                if column in columns or row - column in falling or row + column in rising:
                    continue
                columns.add(column)
                falling.add(row - column)
                rising.add(row + column)
                rows.append("." * column + "Q" + "." * (n - column - 1))
                place(row + 1)
                rows.pop()
                columns.remove(column)
                falling.remove(row - column)
                rising.remove(row + column)

        place(0)
        return boards
