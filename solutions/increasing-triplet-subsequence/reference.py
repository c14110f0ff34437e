# Keep the lowest end of a rising sequence of length one, and of length two.
from math import inf


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        smallest = pair_end = inf
        for number in nums:
            if number <= smallest:
                smallest = number
            elif number <= pair_end:
                pair_end = number
            else:
                return True
        return False
