# Pass down the length of the zigzag that ends at each node.
from __future__ import annotations


class Solution:
    def longestZigZag(self, root: TreeNode | None) -> int:
        def longest(node: TreeNode | None, by_left: int, by_right: int) -> int:
            if node is None:
                return 0
            return max(by_left, by_right, longest(node.left, by_right + 1, 0), longest(node.right, 0, by_left + 1))

        return longest(root, 0, 0)
