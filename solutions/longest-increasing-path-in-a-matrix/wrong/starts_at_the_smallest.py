# expect wrong-answer: starts only at the smallest values, though the longest path may start higher.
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

        least = min(map(min, matrix))
        return max(
            longest_from(r, c) for r, line in enumerate(matrix) for c, value in enumerate(line) if value == least
        )
