# Try every range of bars. O(n³) time.
from itertools import combinations


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        return max(min(heights[start:end]) * (end - start) for start, end in combinations(range(len(heights) + 1), 2))
