# Look at all four sides of each land cell.


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        land = {complex(row, column) for row, cells in enumerate(grid) for column, cell in enumerate(cells) if cell}
        return sum(cell + step not in land for cell in land for step in (1, -1, 1j, -1j))
