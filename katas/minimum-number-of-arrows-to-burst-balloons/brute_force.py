# Try every set of the balloons' starts, from the smallest set up.
from itertools import combinations, count


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        shots = (xs for size in count(1) for xs in combinations({start for start, _ in points}, size))
        return next(len(xs) for xs in shots if all(any(start <= x <= end for x in xs) for start, end in points))
