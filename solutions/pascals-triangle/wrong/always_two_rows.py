# expect wrong-answer: starts with two rows, even if only one is wanted.


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        rows = [[1], [1, 1]]
        for _ in range(numRows - 2):
            above = rows[-1]
            rows.append([1, *(left + right for left, right in zip(above, above[1:])), 1])
        return rows
