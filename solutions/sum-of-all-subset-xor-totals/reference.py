# A bit that any number has is set in the XOR of exactly half of the subsets.


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        bits = 0
        for number in nums:
            bits |= number
        return bits << (len(nums) - 1)
