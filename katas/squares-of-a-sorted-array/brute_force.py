# Square the numbers, and sort. O(n log n) time.


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        return sorted(number * number for number in nums)
