# expect wrong-answer: takes the largest numbers, though they need not be adjacent.
from itertools import accumulate


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        sums = accumulate(sorted(nums, reverse=True))
        return next((length for length, total in enumerate(sums, 1) if total >= target), 0)
