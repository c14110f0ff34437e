# expect wrong-answer: searches only down and to the right, though an island can turn back.


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        def sink(row: int, column: int) -> int:
            if not (0 <= row < len(grid) and 0 <= column < len(grid[0])) or grid[row][column] == 0:
                return 0
            grid[row][column] = 0
            return 1 + sink(row + 1, column) + sink(row, column + 1)

        return max(sink(row, column) for row in range(len(grid)) for column in range(len(grid[0])))
