# expect wrong-answer: adds the second copy from the back


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        return nums + nums[::-1]
