# expect wrong-answer: runs Kadane's algorithm on the array twice over, so a number can count twice.
from itertools import accumulate


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        return max(accumulate(nums * 2, lambda best, number: max(best, 0) + number))
