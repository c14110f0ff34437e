# Try every two numbers as the ends. O(n³) time.
from itertools import chain, combinations_with_replacement


class Solution:
    def smallestRange(self, nums: list[list[int]]) -> list[int]:
        ranges = combinations_with_replacement(sorted(set(chain(*nums))), 2)
        covering = ([a, b] for a, b in ranges if all(any(a <= number <= b for number in numbers) for numbers in nums))
        return min(covering, key=lambda ends: ends[1] - ends[0])
