# expect wrong-answer: sorts by start and shoots at that balloon's end, which can miss a short balloon inside it.
from math import inf


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows, last_shot = 0, -inf
        for start, end in sorted(points, key=lambda balloon: balloon[0]):
            if start > last_shot:
                arrows, last_shot = arrows + 1, end
        return arrows
