# expect wrong-answer: gives every free cell of the first row one path, even behind an obstacle.


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [1 - cell for cell in obstacleGrid[0]]
        for row in obstacleGrid[1:]:
            for column, is_blocked in enumerate(row):
                if is_blocked:
                    paths[column] = 0
                elif column > 0:
                    paths[column] += paths[column - 1]
        return paths[-1]
