# expect wrong-answer: leaves out the starting point, which may be the highest.
from itertools import accumulate


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        return max(accumulate(gain))
