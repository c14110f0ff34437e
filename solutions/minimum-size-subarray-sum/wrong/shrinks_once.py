# expect wrong-answer: drops only one number for each new one, though the window may shrink by several.
from math import inf


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        shortest, start, total = inf, 0, 0
        for end, number in enumerate(nums, 1):
            total += number
            if total >= target:
                shortest = min(shortest, end - start)
                total -= nums[start]
                start += 1
        return 0 if shortest == inf else shortest
