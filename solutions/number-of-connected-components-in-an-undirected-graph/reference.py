# Union-find: join the two ends of each edge, and count the leaders that are left.


class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        leader = list(range(n))

        def find(node: int) -> int:
            while leader[node] != node:
                leader[node] = leader[leader[node]]
                node = leader[node]
            return node

        for one, other in edges:
            leader[find(one)] = find(other)
        return sum(leader[node] == node for node in range(n))
