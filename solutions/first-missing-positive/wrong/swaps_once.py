# expect wrong-answer: swaps only once at each index, though the value that comes back may belong elsewhere too.


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        n = len(nums)
        for index in range(n):
            if 1 <= nums[index] <= n and nums[nums[index] - 1] != nums[index]:
                home = nums[index] - 1
                nums[index], nums[home] = nums[home], nums[index]
        return next((index + 1 for index in range(n) if nums[index] != index + 1), n + 1)
