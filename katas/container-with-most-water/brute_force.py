# Try every pair of walls. O(n²) time.
from itertools import combinations


class Solution:
    def maxArea(self, height: list[int]) -> int:
        return max(min(height[i], height[j]) * (j - i) for i, j in combinations(range(len(height)), 2))
