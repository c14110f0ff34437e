# expect wrong-answer: takes a shared side from only one of its cells


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        coast = 0
        for row, cells in enumerate(grid):
            for column, is_land in enumerate(cells):
                if is_land:
                    coast += 4
                    if row > 0 and grid[row - 1][column]:
                        coast -= 1
                    if column > 0 and cells[column - 1]:
                        coast -= 1
        return coast
