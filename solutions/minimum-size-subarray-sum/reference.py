# Extend a window on the right, and shrink it from the left while its sum is enough.
from math import inf


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        shortest, start, total = inf, 0, 0
        for end, number in enumerate(nums, 1):
            total += number
            while total >= target:
                shortest = min(shortest, end - start)
                total -= nums[start]
                start += 1
        return 0 if shortest == inf else shortest
