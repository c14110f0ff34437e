# XOR all the numbers with all the numbers from 1 to n.


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        missing = 0
        for expected, number in enumerate(nums, 1):
            missing ^= expected ^ number
        return missing
