# Slide a window that holds at most k zeros.


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        start = zeros = longest = 0
        for end, bit in enumerate(nums, 1):
            zeros += bit == 0
            while zeros > k:
                zeros -= nums[start] == 0
                start += 1
            longest = max(longest, end - start)
        return longest
