# expect wrong-answer: drops the front one step late, so a maximum counts after it has left the window.
from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        candidates: deque[int] = deque()
        maximums = []
        for index, number in enumerate(nums):
            while candidates and nums[candidates[-1]] <= number:
                candidates.pop()
            candidates.append(index)
            if candidates[0] < index - k:
                candidates.popleft()
            if index >= k - 1:
                maximums.append(nums[candidates[0]])
        return maximums
