# expect wrong-answer: turns each road that leads to a higher number, as if higher cities were farther away.


class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        return sum(start < end for start, end in connections)
