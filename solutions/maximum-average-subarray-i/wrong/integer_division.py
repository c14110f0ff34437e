# expect wrong-answer: divides with `//`, which drops the fraction.


class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        total = highest = sum(nums[:k])
        for end in range(k, len(nums)):
            total += nums[end] - nums[end - k]
            highest = max(highest, total)
        return highest // k
