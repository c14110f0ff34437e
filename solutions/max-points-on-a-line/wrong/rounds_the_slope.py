# expect wrong-answer: computes the slope with integer division, which gives different lines one key.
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
                direction = (later_y - y) // (later_x - x) if later_x != x else None
                others[direction] += 1
                most = max(most, others[direction] + 1)
        return most
