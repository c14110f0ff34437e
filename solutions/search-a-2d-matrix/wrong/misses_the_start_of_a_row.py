# expect wrong-answer: picks the last row that starts below the target, so it misses a row that starts with it.
from bisect import bisect_left


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        row = max(bisect_left([row[0] for row in matrix], target) - 1, 0)
        return target in matrix[row]
