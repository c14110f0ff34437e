# expect wrong-answer: subtracts the sum of 1 to n, which works only if the value is there exactly twice.


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        return sum(nums) - len(nums) * (len(nums) - 1) // 2
