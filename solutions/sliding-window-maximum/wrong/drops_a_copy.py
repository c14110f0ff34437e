# expect wrong-answer|runtime-error: stores values and removes equal ones, so the old copy takes the new one with it when it leaves.
from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        candidates, maximums = deque(), []
        for index, number in enumerate(nums):
            while candidates and candidates[-1] <= number:
                candidates.pop()
            candidates.append(number)
            if index >= k - 1:
                maximums.append(candidates[0])
                if candidates[0] == nums[index - k + 1]:
                    candidates.popleft()
        return maximums
