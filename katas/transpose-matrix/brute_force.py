# Put all cells in one list, and take every so many.


class Solution:
    def transpose(self, matrix: list[list[int]]) -> list[list[int]]:
        cells, width = [cell for row in matrix for cell in row], len(matrix[0])
        return [cells[start::width] for start in range(width)]
