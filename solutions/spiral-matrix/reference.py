# Read one side at a time, and move that boundary inwards.


class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        spiral = []
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        while top <= bottom and left <= right:
            spiral += [matrix[top][column] for column in range(left, right + 1)]
            spiral += [matrix[row][right] for row in range(top + 1, bottom + 1)]
            if top < bottom and left < right:
                spiral += [matrix[bottom][column] for column in reversed(range(left, right))]
                spiral += [matrix[row][left] for row in reversed(range(top + 1, bottom))]
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return spiral
