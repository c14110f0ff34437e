# expect wrong-answer|runtime-error: does not check for a negative index, which Python takes from the other edge.


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        def sink(row: int, column: int) -> int:
            if not (row < len(grid) and column < len(grid[0])) or grid[row][column] == 0:
                return 0
            grid[row][column] = 0
            return 1 + sink(row + 1, column) + sink(row - 1, column) + sink(row, column + 1) + sink(row, column - 1)

        return max(sink(row, column) for row in range(len(grid)) for column in range(len(grid[0])))
