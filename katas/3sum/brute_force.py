# Try every three numbers. O(n³) time.
from itertools import combinations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        return [list(triplet) for triplet in set(combinations(sorted(nums), 3)) if sum(triplet) == 0]
