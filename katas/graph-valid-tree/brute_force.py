# Go through all the edges again and again, to see what node 0 reaches. O(edges²) time.


class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        reached = {0}
        for _ in edges:
            reached |= {node for edge in edges if reached.intersection(edge) for node in edge}
        return len(reached) == n == len(edges) + 1
