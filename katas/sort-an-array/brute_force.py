# Selection sort: take out the smallest number again and again.


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        return [nums.pop(nums.index(min(nums))) for _ in range(len(nums))]
