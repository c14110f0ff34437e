# Find the longest window with at most one zero, and subtract the deleted item.


class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        start = after_zero = longest = 0
        for end, bit in enumerate(nums, 1):
            if bit == 0:
                start, after_zero = after_zero, end
            longest = max(longest, end - start)
        return longest - 1
