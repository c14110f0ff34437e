# expect wrong-answer: looks at the last row from the first one


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        coast = 0
        for row, cells in enumerate(grid):
            for column, is_land in enumerate(cells):
                if is_land:
                    coast += 4
                    if grid[row - 1][column]:
                        coast -= 2
                    if column > 0 and cells[column - 1]:
                        coast -= 2
        return coast
