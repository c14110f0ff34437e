# expect wrong-answer: reads each column from the bottom


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        return [[row[column] for row in reversed(matrix)] for column in range(len(matrix[0]))]
