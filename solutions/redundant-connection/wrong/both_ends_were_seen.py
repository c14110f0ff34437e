# expect wrong-answer: takes an edge whose two nodes have appeared before, though they may not be connected yet.


class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        seen, answer = set(), []
        for edge in edges:
            if seen.issuperset(edge):
                answer = edge
            seen.update(edge)
        return answer
