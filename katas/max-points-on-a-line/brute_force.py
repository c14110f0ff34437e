# For each pair, test every point with a cross product. O(n³) time.
from itertools import combinations


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        lines = combinations(points, 2)
        return max(
            (sum((c - a) * (y - b) == (d - b) * (x - a) for x, y in points) for (a, b), (c, d) in lines), default=1
        )
