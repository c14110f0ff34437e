# Try every pair. O(n²) time.
from itertools import combinations


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        return next([i, j] for i, j in combinations(range(len(nums)), 2) if nums[i] + nums[j] == target)
