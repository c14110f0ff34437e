# Try every three numbers. O(n³) time.
from itertools import combinations


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        return any(a < b < c for a, b, c in combinations(nums, 3))
