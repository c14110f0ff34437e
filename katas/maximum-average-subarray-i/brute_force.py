# Add up every window. O(n k) time.


class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        return max(sum(nums[start : start + k]) / k for start in range(len(nums) - k + 1))
