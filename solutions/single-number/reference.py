# XOR all the numbers.


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        single = 0
        for number in nums:
            single ^= number
        return single
