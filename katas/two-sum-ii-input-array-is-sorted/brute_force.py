# Try every pair. O(n²) time.
from itertools import combinations


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        return next([i, j] for (i, a), (j, b) in combinations(enumerate(numbers, 1), 2) if a + b == target)
