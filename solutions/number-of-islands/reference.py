# Scan the grid, and turn each new island into water with a depth-first search.


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        def sink(row: int, column: int) -> None:
            if 0 <= row < len(grid) and 0 <= column < len(grid[0]) and grid[row][column] == "1":
                grid[row][column] = "0"
                for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                    sink(r, c)

        islands = 0
        for row in range(len(grid)):
            for column in range(len(grid[0])):
                if grid[row][column] == "1":
                    islands += 1
                    sink(row, column)
        return islands
