# expect wrong-answer: returns the value with the longest run, though its copies need not be adjacent.
from itertools import groupby


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return max(((len(list(run)), number) for number, run in groupby(nums)))[1]
