# Add the edges in order with union-find. The answer is the one whose ends are already connected.


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        leader = list(range(len(edges) + 1))

        def find(node: int) -> int:
            while leader[node] != node:
                leader[node] = leader[leader[node]]
                node = leader[node]
            return node

        for one, other in edges:
            if find(one) == find(other):
                return [one, other]
            leader[find(one)] = find(other)
        return []
