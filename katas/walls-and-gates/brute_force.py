# Go through the grid again and again, and lower each room to one more than its lowest neighbour.


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        cells = {(r, c) for r, line in enumerate(rooms) for c, value in enumerate(line) if value >= 0}
        for _ in cells:
            for r, c in cells:
                around = cells & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
                rooms[r][c] = min([rooms[r][c]] + [rooms[y][x] + 1 for y, x in around])
