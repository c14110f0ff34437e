# expect wrong-answer: compares with half of the rest, rounded down, even when that rest is odd.


class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        total, left = sum(nums), 0
        for index, number in enumerate(nums):
            if left == (total - number) // 2:
                return index
            left += number
        return -1
