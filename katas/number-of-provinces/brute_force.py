# Work out for every pair of cities whether a route joins them, and count the different rows. O(n³) time.
from itertools import product


class Solution:
    def findCircleNum(self, isConnected: list[list[int]]) -> int:
        for middle, one, other in product(range(len(isConnected)), repeat=3):
            isConnected[one][other] |= isConnected[one][middle] & isConnected[middle][other]
        return len(set(map(tuple, isConnected)))
