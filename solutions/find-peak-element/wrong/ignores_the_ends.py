# expect wrong-answer: looks only for a peak with two neighbours, and returns 0 if there is none.


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        return next((i for i in range(1, len(nums) - 1) if nums[i - 1] < nums[i] > nums[i + 1]), 0)
