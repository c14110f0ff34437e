# expect wrong-answer: remembers whether a prefix sum occurred, but not how often.
from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        earlier = Counter({0: 1})
        total = found = 0
        for number in nums:
            total += number
            found += earlier[total - k]
            earlier[total] = 1
        return found
