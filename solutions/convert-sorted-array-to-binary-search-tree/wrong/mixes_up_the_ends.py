# expect wrong-answer: leaves out the number before each middle, as if the end of a range were included.
from __future__ import annotations


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> TreeNode | None:
        def build(start: int, end: int) -> TreeNode | None:
            if start >= end:
                return None
            middle = (start + end) // 2
            return TreeNode(nums[middle], build(start, middle - 1), build(middle + 1, end))

        return build(0, len(nums))
