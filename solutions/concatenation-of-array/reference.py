# The list, and then the list again.


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        return nums + nums
