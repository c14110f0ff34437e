# expect wrong-answer: leaves a bar out of its own maximums, so a peak takes water away.
from itertools import accumulate


class Solution:
    def trap(self, height: list[int]) -> int:
        left = list(accumulate(height, max))
        right = list(accumulate(reversed(height), max))[::-1]
        return sum(min(left[i - 1], right[i + 1]) - height[i] for i in range(1, len(height) - 1))
