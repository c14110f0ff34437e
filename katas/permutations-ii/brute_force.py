# Make all orders of the positions, and drop the repeats.
from itertools import permutations


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        return [list(order) for order in set(permutations(nums))]
