# expect wrong-answer: accepts a count of n / 2 rounded down, which a minority can have too.
from collections import Counter


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        counts = Counter(nums)
        return next(number for number in nums if counts[number] >= len(nums) // 2)
