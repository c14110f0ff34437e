# expect wrong-answer: adds two neighbouring runs, however many zeros lie between them.
from itertools import groupby


class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        runs = [0] + [len(list(run)) for bit, run in groupby(nums) if bit]
        return min(len(nums) - 1, max((a + b for a, b in zip(runs, runs[1:])), default=0))
