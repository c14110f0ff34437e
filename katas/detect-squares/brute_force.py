# Try every three stored points. O(n³) time to count.
from itertools import combinations


class DetectSquares:
    def __init__(self) -> None:
        self.points: list[list[int]] = []

    def add(self, point: list[int]) -> None:
        self.points.append(point)

    def count(self, point: list[int]) -> int:
        squares = (sorted([point, *three]) for three in combinations(self.points, 3))
        return sum(d[0] - a[0] == d[1] - a[1] > 0 and [b, c] == [[a[0], d[1]], [d[0], a[1]]] for a, b, c, d in squares)
