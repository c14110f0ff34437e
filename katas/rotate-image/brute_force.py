# Build a second matrix, in which each row is a column read from the bottom up. O(n²) space.


class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix[:] = [[row[column] for row in reversed(matrix)] for column in range(len(matrix))]
