# Add up every subarray. O(n³) time.
from itertools import combinations


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        return sum(sum(nums[start:end]) == k for start, end in combinations(range(len(nums) + 1), 2))
