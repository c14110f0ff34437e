# Take off the top row, and turn a copy of the rest anticlockwise, until nothing is left.


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        spiral: list[int] = []
        while matrix:
            spiral += matrix[0]
            matrix = [list(column) for column in zip(*matrix[1:])][::-1]
        return spiral
