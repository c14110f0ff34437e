# Count the smaller numbers. O(n) time.


class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        return sum(number < target for number in nums)
