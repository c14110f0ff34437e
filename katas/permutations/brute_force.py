# Make every list of n of the numbers, and keep those without a repeat. O(n^n) time.
from itertools import product


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        return [list(order) for order in product(nums, repeat=len(nums)) if len(set(order)) == len(nums)]
