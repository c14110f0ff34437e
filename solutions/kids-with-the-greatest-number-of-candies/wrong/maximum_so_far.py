# expect wrong-answer: compares with the maximum of the earlier children only.
from itertools import accumulate


class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        return [amount + extraCandies >= most for amount, most in zip(candies, accumulate(candies, max))]
