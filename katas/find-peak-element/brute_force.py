# The largest number is a peak. O(n) time.


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        return nums.index(max(nums))
