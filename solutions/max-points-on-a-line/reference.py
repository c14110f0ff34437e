# From each point, count the later points by their direction, as a reduced fraction.
from collections import Counter
from math import gcd


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        points.sort()
        most = 1
        for index, (x, y) in enumerate(points):
            others: Counter[tuple[int, int]] = Counter()
            for later_x, later_y in points[index + 1 :]:
                divisor = gcd(later_x - x, later_y - y)
                direction = ((later_x - x) // divisor, (later_y - y) // divisor)
                others[direction] += 1
                most = max(most, others[direction] + 1)
        return most
