# Compare every pair. O(n²) time.
from itertools import combinations


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        return any(nums[i] == nums[j] and j - i <= k for i, j in combinations(range(len(nums)), 2))
