# For each bar, search both sides for the tallest one. O(n²) time.


class Solution:
    def trap(self, height: list[int]) -> int:
        return sum(min(max(height[: index + 1]), max(height[index:])) - bar for index, bar in enumerate(height))
