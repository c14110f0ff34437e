# Keep the highest and the lowest product of a subarray that ends at each number.


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        lowest = highest = 1
        best = nums[0]
        for number in nums:
            options = (number, lowest * number, highest * number)
            lowest, highest = min(options), max(options)
            best = max(best, highest)
        return best
