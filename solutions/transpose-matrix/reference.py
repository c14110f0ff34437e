# Read each column from top to bottom, as a row of a new matrix.


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        return [[row[column] for row in matrix] for column in range(len(matrix[0]))]
