# expect wrong-answer: keeps the old length when a step repeats its direction.
from __future__ import annotations


class Solution:
    def longestZigZag(self, root: TreeNode | None) -> int:
        def longest(node: TreeNode | None, by_left: int, by_right: int) -> int:
            if node is None:
                return 0
            return max(
                by_left, by_right, longest(node.left, by_right + 1, by_left), longest(node.right, by_right, by_left + 1)
            )

        return longest(root, 0, 0)
