# expect wrong-answer: lets a number that equals the smallest be the second.
from math import inf


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        smallest = pair_end = inf
        for number in nums:
            if number < smallest:
                smallest = number
            elif number <= pair_end:
                pair_end = number
            else:
                return True
        return False
