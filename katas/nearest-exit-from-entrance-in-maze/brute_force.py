# List all the cells where you can be after 1, 2, 3 and more steps. O((m n)²) time.


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        cells = {complex(r, c): cell for r, line in enumerate(maze) for c, cell in enumerate(line)}
        moves, here = (1, -1, 1j, -1j), {complex(*entrance)}
        for steps in range(1, len(cells)):
            here = {cell + move for cell in here for move in moves if cells.get(cell + move) == "."}
            if any(cell + move not in cells for cell in here - {complex(*entrance)} for move in moves):
                return steps
        return -1
