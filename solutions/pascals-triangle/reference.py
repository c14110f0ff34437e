# Build each row from the sums of neighbours in the row before it.


class Solution:
    def generate(self, numRows: int) -> list[list[int]]:
        rows = [[1]]
        for _ in range(numRows - 1):
            above = rows[-1]
            rows.append([1, *(left + right for left, right in zip(above, above[1:])), 1])
        return rows
