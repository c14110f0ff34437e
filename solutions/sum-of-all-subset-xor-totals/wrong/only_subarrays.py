# expect wrong-answer: takes only neighbouring numbers
from itertools import accumulate
from operator import xor


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        return sum(sum(accumulate(nums[start:], xor)) for start in range(len(nums)))
