# expect wrong-answer: looks above and to the left, but not at the square diagonally above.


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        above, largest = [0] * (len(matrix[0]) + 1), 0
        for cells in matrix:
            sides = [0]
            for column, cell in enumerate(cells):
                sides.append(1 + min(sides[column], above[column + 1]) if cell == "1" else 0)
            above, largest = sides, max(largest, *sides)
        return largest * largest
