# A tree has n - 1 edges, and union-find shows that none of them closes a cycle.


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        leader = list(range(n))

        def find(node: int) -> int:
            while leader[node] != node:
                leader[node] = leader[leader[node]]
                node = leader[node]
            return node

        for one, other in edges:
            if find(one) == find(other):
                return False
            leader[find(one)] = find(other)
        return len(edges) == n - 1
