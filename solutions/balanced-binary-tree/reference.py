# One recursion returns each subtree's depth, or that it is not balanced.
from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def depth(node: TreeNode | None) -> int | None:
            """None for a tree that is not balanced."""
            if node is None:
                return 0
            left, right = depth(node.left), depth(node.right)
            if left is None or right is None or abs(left - right) > 1:
                return None
            return 1 + max(left, right)

        return depth(root) is not None
