# expect wrong-answer: links each point to its nearest later point in the list, which need not be the cheapest tree.


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        return sum(min(abs(x - u) + abs(y - v) for u, v in points[i + 1 :]) for i, (x, y) in enumerate(points[:-1]))
