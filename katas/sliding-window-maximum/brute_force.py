# Search each window for its maximum. O(n k) time.


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        return [max(nums[start : start + k]) for start in range(len(nums) - k + 1)]
