# Make all 2^n subsets, and remove the repeats with a set.
from itertools import combinations


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        subsets = {subset for size in range(len(nums) + 1) for subset in combinations(sorted(nums), size)}
        return [list(subset) for subset in subsets]
