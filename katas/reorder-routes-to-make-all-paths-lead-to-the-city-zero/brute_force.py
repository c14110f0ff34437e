# Go through all the roads again and again, and add each that has just one end connected. O(n²) time.
from itertools import product


class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        connected, turned = {0}, 0
        for _, (start, end) in product(range(n), connections):
            if (start in connected) != (end in connected):
                turned += start in connected
                connected |= {start, end}
        return turned
