# expect wrong-answer: marks a value by negating the number at its index, so a second copy removes the mark.


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        n = len(nums)
        nums = [number if number > 0 else n + 1 for number in nums]
        for number in nums:
            if abs(number) <= n:
                nums[abs(number) - 1] *= -1
        return next((index + 1 for index in range(n) if nums[index] > 0), n + 1)
