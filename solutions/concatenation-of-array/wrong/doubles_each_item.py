# expect wrong-answer: repeats each item in place, not the whole list


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        return [number for number in nums for _ in range(2)]
