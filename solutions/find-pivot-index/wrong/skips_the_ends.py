# expect wrong-answer: wants numbers on both sides, though an empty side counts as 0.


class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        total, left = sum(nums), 0
        for index, number in enumerate(nums):
            if 0 < index < len(nums) - 1 and left == total - left - number:
                return index
            left += number
        return -1
