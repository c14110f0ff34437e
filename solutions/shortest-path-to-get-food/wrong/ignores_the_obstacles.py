# expect wrong-answer: measures the distance to the food as if nothing were in the way.


class Solution:
    def getFood(self, grid: list[list[str]]) -> int:
        cells = [(cell, r, c) for r, line in enumerate(grid) for c, cell in enumerate(line)]
        _, row, column = next(entry for entry in cells if entry[0] == "*")
        return min((abs(r - row) + abs(c - column) for cell, r, c in cells if cell == "#"), default=-1)
