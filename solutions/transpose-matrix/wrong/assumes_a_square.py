# expect wrong-answer|runtime-error: takes the number of rows for the number of columns


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        return [[row[column] for row in matrix] for column in range(len(matrix))]
