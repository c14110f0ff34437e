# expect wrong-answer: loses a bit that two numbers have


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        bits = 0
        for number in nums:
            bits ^= number
        return bits << (len(nums) - 1)
