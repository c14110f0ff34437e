# Kadane's algorithm: extend the best subarray that ends just before, unless its sum is negative.


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        ending_here, best = 0, nums[0]
        for number in nums:
            ending_here = max(ending_here, 0) + number
            best = max(best, ending_here)
        return best
