# Start with an island for each cell of land, and merge it with every island that it touches. O((m n)²) time.
from itertools import product


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        islands: list[set[tuple[int, int]]] = [set()]
        for r, c in product(range(len(grid)), range(len(grid[0]))):
            if grid[r][c]:
                touched = [island for island in islands if island & {(r - 1, c), (r, c - 1)}]
                islands = [island for island in islands if island not in touched] + [{(r, c)}.union(*touched)]
        return max(map(len, islands))
