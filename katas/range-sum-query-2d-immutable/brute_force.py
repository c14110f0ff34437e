# Add up the region for each query. O(m n) time for a query.


class NumMatrix:
    def __init__(self, matrix: list[list[int]]) -> None:
        self.matrix = matrix

    def sumRegion(self, row1: int, col1: int, row2: int, col2: int) -> int:
        return sum(sum(row[col1 : col2 + 1]) for row in self.matrix[row1 : row2 + 1])
