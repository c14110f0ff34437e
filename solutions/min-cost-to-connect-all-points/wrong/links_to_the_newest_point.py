# expect wrong-answer: links each point to the one that was added last, which makes a path and not a tree.
from math import inf


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        outside = {(x, y): inf for x, y in points[1:]}
        (x, y), total = points[0], 0
        while outside:
            for (other_x, other_y), cost in outside.items():
                outside[other_x, other_y] = abs(x - other_x) + abs(y - other_y)
            x, y = min(outside, key=outside.get)
            total += outside.pop((x, y))
        return total
