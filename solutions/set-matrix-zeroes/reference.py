# Use the first row to mark which columns to clear.


class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        first = matrix[0]
        first_has_zero = 0 in first
        for row in matrix:
            for column, value in enumerate(row):
                if value == 0:
                    first[column] = 0
        for index in reversed(range(len(matrix))):
            row = matrix[index]
            has_zero = 0 in row if index > 0 else first_has_zero
            for column in range(len(row)):
                if has_zero or first[column] == 0:
                    row[column] = 0
