# expect wrong-answer: goes through the roads once, though a road may come before the one that connects it.
from itertools import product


class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        connected, turned = {0}, 0
        for _, (start, end) in product(range(1), connections):
            if (start in connected) != (end in connected):
                turned += start in connected
                connected |= {start, end}
        return turned
