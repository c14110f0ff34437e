# Copy each item that stays to the next free place at the front.
from __future__ import annotations


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        kept = 0
        for num in nums:
            if num != val:
                nums[kept] = num
                kept += 1
        return kept
