# List all the cells where you can be after 1, 2, 3 and more steps. O((m n)²) time.


class Solution:
    def getFood(self, grid: list[list[str]]) -> int:
        cells = {complex(r, c): cell for r, line in enumerate(grid) for c, cell in enumerate(line) if cell != "X"}
        here = {cell for cell in cells if cells[cell] == "*"}
        for steps in range(1, len(cells)):
            here = {cell + move for cell in here for move in (1, -1, 1j, -1j) if cell + move in cells}
            if any(cells[cell] == "#" for cell in here):
                return steps
        return -1
