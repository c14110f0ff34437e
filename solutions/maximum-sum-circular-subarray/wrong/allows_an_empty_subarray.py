# expect wrong-answer: subtracts the lowest sum even when that is the whole array.


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        highest = lowest = nums[0]
        high_here = low_here = 0
        for number in nums:
            high_here, low_here = max(high_here, 0) + number, min(low_here, 0) + number
            highest, lowest = max(highest, high_here), min(lowest, low_here)
        return max(highest, sum(nums) - lowest)
