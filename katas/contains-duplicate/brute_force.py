# Compare every pair. O(n²) time.
from itertools import combinations


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return any(one == other for one, other in combinations(nums, 2))
