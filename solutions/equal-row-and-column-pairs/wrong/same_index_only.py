# expect wrong-answer: compares each row only with the column of the same index.


class Solution:
    def equalPairs(self, grid: list[list[int]]) -> int:
        return sum(tuple(row) == column for row, column in zip(grid, zip(*grid)))
