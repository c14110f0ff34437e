# Fill each place by its index.


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        return [nums[index % len(nums)] for index in range(2 * len(nums))]
