# Search from the first position, and test every pair.
from math import gcd


class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        reached, left = nums[:1], nums[1:]
        for number in reached:
            reached += [other for other in left if gcd(number, other) > 1]
            left = [other for other in left if gcd(number, other) == 1]
        return not left
