# Run Kruskal's algorithm without each edge, and then with that edge taken first.
from math import inf


class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        def tree_weight(indices: list[int]) -> float:
            parent = list(range(n))

            def find(node: int) -> int:
                while parent[node] != node:
                    parent[node] = parent[parent[node]]
                    node = parent[node]
                return node

            weights = []
            for index in indices:
                a, b, weight = edges[index]
                if find(a) != find(b):
                    parent[find(a)] = find(b)
                    weights.append(weight)
            return sum(weights) if len(weights) == n - 1 else inf

        order = sorted(range(len(edges)), key=lambda index: edges[index][2])
        least = tree_weight(order)
        in_all, in_some = [], []
        for index in order:
            if tree_weight([other for other in order if other != index]) > least:
                in_all.append(index)
            elif tree_weight([index, *order]) == least:
                in_some.append(index)
        return [in_all, in_some]
