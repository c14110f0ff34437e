# Follow every path. O(2^(m + n)) time.


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        def paths(row: int, column: int) -> int:
            if min(row, column) < 0 or obstacleGrid[row][column]:
                return 0
            return 1 if row == column == 0 else paths(row - 1, column) + paths(row, column - 1)

        return paths(len(obstacleGrid) - 1, len(obstacleGrid[0]) - 1)
