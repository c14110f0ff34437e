# Raise the last number that can be raised, as little as possible, and put the rest in ascending order.


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        start = len(nums) - 1
        while start > 0 and nums[start - 1] >= nums[start]:
            start -= 1
        if start > 0:
            greater = len(nums) - 1
            while nums[greater] <= nums[start - 1]:
                greater -= 1
            nums[start - 1], nums[greater] = nums[greater], nums[start - 1]
        end = len(nums) - 1
        while start < end:
            nums[start], nums[end] = nums[end], nums[start]
            start, end = start + 1, end - 1
