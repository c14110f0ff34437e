# expect wrong-answer: starts from the nodes with exactly one edge, so it finds nothing when there is only one node.


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        neighbours: list[set[int]] = [set() for _ in range(n)]
        for one, other in edges:
            neighbours[one].add(other)
            neighbours[other].add(one)
        leaves, left = [node for node in range(n) if len(neighbours[node]) == 1], n
        while left > 2:
            left -= len(leaves)
            next_leaves = []
            for leaf in leaves:
                inner = neighbours[leaf].pop()
                neighbours[inner].remove(leaf)
                if len(neighbours[inner]) == 1:
                    next_leaves.append(inner)
            leaves = next_leaves
        return leaves
