# expect wrong-answer: compares sorted pairs, and has no answer when the single number is the largest.


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        nums.sort()
        return next((nums[i] for i in range(0, len(nums) - 1, 2) if nums[i] != nums[i + 1]), nums[0])
