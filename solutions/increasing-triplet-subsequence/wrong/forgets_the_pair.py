# expect wrong-answer: drops the pair when a new smallest number comes, though it can still be completed.
from math import inf


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        smallest = pair_end = inf
        for number in nums:
            if number <= smallest:
                smallest, pair_end = number, inf
            elif number <= pair_end:
                pair_end = number
            else:
                return True
        return False
