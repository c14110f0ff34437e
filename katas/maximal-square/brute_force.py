# Test every square.


class Solution:
    def maximalSquare(self, matrix: list[list[str]]) -> int:
        height, width = len(matrix), len(matrix[0])
        squares = (
            (r, c, side) for r in range(height) for c in range(width) for side in range(min(height - r, width - c) + 1)
        )
        return max(
            side**2 for r, c, side in squares if all("0" not in row[c : c + side] for row in matrix[r : r + side])
        )
