# Swap each value from 1 to n to its own index, and find the first index with another value.


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        n = len(nums)
        for index in range(n):
            while 1 <= nums[index] <= n and nums[nums[index] - 1] != nums[index]:
                home = nums[index] - 1
                nums[index], nums[home] = nums[home], nums[index]
        return next((index + 1 for index in range(n) if nums[index] != index + 1), n + 1)
