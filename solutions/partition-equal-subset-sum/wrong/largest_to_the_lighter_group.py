# expect wrong-answer: puts each number, from the largest down, in the group with the lower sum.


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        difference = 0
        for number in sorted(nums, reverse=True):
            difference = abs(difference - number)
        return difference == 0
