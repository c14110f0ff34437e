# The paths to a free cell are the paths from above plus those from the left. An obstacle has none.


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [1] + [0] * (len(obstacleGrid[0]) - 1)
        for row in obstacleGrid:
            for column, is_blocked in enumerate(row):
                if is_blocked:
                    paths[column] = 0
                elif column > 0:
                    paths[column] += paths[column - 1]
        return paths[-1]
