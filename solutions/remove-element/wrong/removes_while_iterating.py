# expect wrong-answer: removes items from the list that it is looping over, and so skips the next one.
from __future__ import annotations


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        for num in nums:
            if num == val:
                nums.remove(num)
        return len(nums)
