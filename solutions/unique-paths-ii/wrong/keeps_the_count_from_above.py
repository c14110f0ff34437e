# expect wrong-answer: skips an obstacle without clearing its count, so paths pass straight through it.


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [1] + [0] * (len(obstacleGrid[0]) - 1)
        for row in obstacleGrid:
            for column, is_blocked in enumerate(row):
                if is_blocked:
                    continue
                elif column > 0:
                    paths[column] += paths[column - 1]
        return paths[-1]
