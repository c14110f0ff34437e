# Slide a window of k numbers, and keep its highest sum.


class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        total = highest = sum(nums[:k])
        for end in range(k, len(nums)):
            total += nums[end] - nums[end - k]
            highest = max(highest, total)
        return highest / k
