# Start with the widest pair, and move the shorter wall inwards.


class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right, most = 0, len(height) - 1, 0
        while left < right:
            most = max(most, min(height[left], height[right]) * (right - left))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return most
