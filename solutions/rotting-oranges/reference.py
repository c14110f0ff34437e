# Breadth-first search from all the rotten oranges at once, one minute at a time.


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = [(row, column) for row in range(len(grid)) for column in range(len(grid[0]))]
        fresh = {(row, column) for row, column in cells if grid[row][column] == 1}
        newest = {(row, column) for row, column in cells if grid[row][column] == 2}
        minutes = 0
        while fresh and newest:
            newest = {
                cell for r, c in newest for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)) if cell in fresh
            }
            fresh -= newest
            minutes += 1
        return -1 if fresh else minutes
