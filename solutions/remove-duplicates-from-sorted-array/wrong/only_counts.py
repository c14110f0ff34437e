# expect wrong-answer: returns the right count, but does not move any number.


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        return len(set(nums))
