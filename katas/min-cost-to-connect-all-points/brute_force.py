# Go through all the pairs from the cheapest, and relabel a whole group for each link. O(n³) time.
from itertools import combinations


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        links = ((abs(x - u) + abs(y - v), i, j) for (i, (x, y)), (j, (u, v)) in combinations(enumerate(points), 2))
        labels, total = list(range(len(points))), 0
        for cost, i, j in sorted(links):
            if labels[i] != labels[j]:
                labels, total = [labels[i] if label == labels[j] else label for label in labels], total + cost
        return total
