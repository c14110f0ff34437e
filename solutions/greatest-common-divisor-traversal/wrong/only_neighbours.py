# expect wrong-answer: only compares each number with the next
from math import gcd


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        return all(gcd(nums[index - 1], nums[index]) > 1 for index in range(1, len(nums)))
