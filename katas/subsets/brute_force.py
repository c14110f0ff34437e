# Read each number below 2^n as a choice of items.


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [[number for index, number in enumerate(nums) if mask >> index & 1] for mask in range(2 ** len(nums))]
