# expect wrong-answer: starts the maximum at 0, though every sum may be negative.


class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        total = sum(nums[:k])
        highest = max(total, 0)
        for end in range(k, len(nums)):
            total += nums[end] - nums[end - k]
            highest = max(highest, total)
        return highest / k
