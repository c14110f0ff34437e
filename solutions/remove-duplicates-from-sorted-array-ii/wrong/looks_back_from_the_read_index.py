# expect wrong-answer: compares with the number two places before the read index, which may be overwritten.


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 0
        for index, number in enumerate(nums):
            if kept < 2 or number != nums[index - 2]:
                nums[kept] = number
                kept += 1
        return kept
