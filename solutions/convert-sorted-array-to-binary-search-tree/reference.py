# Make the middle number the root, and build each half in the same way.
from __future__ import annotations


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> TreeNode | None:
        def build(start: int, end: int) -> TreeNode | None:
            if start == end:
                return None
            middle = (start + end) // 2
            return TreeNode(nums[middle], build(start, middle), build(middle + 1, end))

        return build(0, len(nums))
