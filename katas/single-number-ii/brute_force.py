# Count each number. O(n²) time.


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return min(nums, key=nums.count)
