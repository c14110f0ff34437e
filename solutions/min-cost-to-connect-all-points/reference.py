# Prim's algorithm: keep adding the point that is cheapest to link to the tree.
from math import inf


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        # For each point outside the tree, the cost of its cheapest link to the tree.
        outside = dict.fromkeys(map(tuple, points[1:]), inf)
        (x, y), total = points[0], 0
        while outside:
            for (other_x, other_y), cost in outside.items():
                outside[other_x, other_y] = min(cost, abs(x - other_x) + abs(y - other_y))
            x, y = min(outside, key=outside.get)
            total += outside.pop((x, y))
        return total
