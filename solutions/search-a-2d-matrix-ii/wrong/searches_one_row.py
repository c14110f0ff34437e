# expect wrong-answer: searches only the last row that starts at or below the target, though an earlier row may have it.
from bisect import bisect_right


class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        return target in matrix[bisect_right([row[0] for row in matrix], target) - 1]
