# expect wrong-answer: links the node itself in place of its leader, which cuts it off from its old group.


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
            leader[one] = find(other)
        return []
