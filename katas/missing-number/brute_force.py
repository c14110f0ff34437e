# Search the array for each number in turn. O(n²) time.
from itertools import count


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        return next(number for number in count() if number not in nums)
