# Try every choice of up to three triplets. O(n³) time.
from itertools import combinations_with_replacement


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        return any(list(map(max, *three)) == target for three in combinations_with_replacement(triplets, 3))
