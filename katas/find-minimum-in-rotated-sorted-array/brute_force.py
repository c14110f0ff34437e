# Look at every number. O(n) time.


class Solution:
    def findMin(self, nums: list[int]) -> int:
        return min(nums)
