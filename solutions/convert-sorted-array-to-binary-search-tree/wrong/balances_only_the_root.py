# expect wrong-answer: puts the middle number at the root, and hangs each half below it as a chain.
from __future__ import annotations

from functools import reduce


class Solution:
    def sortedArrayToBST(self, nums: list[int]) -> TreeNode | None:
        middle = len(nums) // 2
        left = reduce(lambda below, value: TreeNode(value, below), nums[:middle], None)
        right = reduce(lambda below, value: TreeNode(value, None, below), nums[:middle:-1], None)
        return TreeNode(nums[middle], left, right)
