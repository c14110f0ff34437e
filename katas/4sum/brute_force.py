# Try every four positions.
from itertools import combinations


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        return [list(group) for group in {group for group in combinations(sorted(nums), 4) if sum(group) == target}]
