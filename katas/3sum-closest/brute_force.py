# Try every three numbers. O(n³) time.
from itertools import combinations


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        return min(map(sum, combinations(nums, 3)), key=lambda total: abs(total - target))
