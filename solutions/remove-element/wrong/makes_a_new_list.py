# expect wrong-answer: binds `nums` to a new list, so the caller's array does not change.
from __future__ import annotations


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        nums = [num for num in nums if num != val]
        return len(nums)
