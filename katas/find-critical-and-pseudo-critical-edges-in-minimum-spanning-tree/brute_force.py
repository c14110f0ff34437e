# List all spanning trees, and keep the lightest.
from itertools import combinations


class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        trees: dict[int, list[set[int]]] = {}
        for chosen in combinations(range(len(edges)), n - 1):
            reached = {0}
            for index in chosen * n:
                if reached.intersection(edges[index][:2]):
                    reached.update(edges[index][:2])
            if len(reached) == n:
                trees.setdefault(sum(edges[index][2] for index in chosen), []).append(set(chosen))
        lightest = trees[min(trees)]
        in_all = set.intersection(*lightest)
        return [list(in_all), list(set.union(*lightest) - in_all)]
