# Depth-first search that remembers the longest path from each cell.
from functools import cache


class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        @cache
        def longest_from(row: int, column: int) -> int:
            longest = 0
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if 0 <= r < len(matrix) and 0 <= c < len(matrix[0]) and matrix[r][c] > matrix[row][column]:
                    longest = max(longest, longest_from(r, c))
            return longest + 1

        return max(longest_from(row, column) for row in range(len(matrix)) for column in range(len(matrix[0])))
