# expect wrong-answer: starts with two numbers kept, though there may be only one.


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 2
        for number in nums[2:]:
            if kept < 2 or number != nums[kept - 2]:
                nums[kept] = number
                kept += 1
        return kept
