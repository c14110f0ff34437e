# expect wrong-answer: uses a new arrow for a balloon that starts exactly at the last shot.
from math import inf


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows, last_shot = 0, -inf
        for start, end in sorted(points, key=lambda balloon: balloon[1]):
            if start >= last_shot:
                arrows, last_shot = arrows + 1, end
        return arrows
