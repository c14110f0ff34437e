# Compare each value with the one before it in an inorder traversal.
from __future__ import annotations

from math import inf


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        previous, smallest = -inf, inf

        def visit(node: TreeNode | None) -> None:
            nonlocal previous, smallest
            if node:
                visit(node.left)
                previous, smallest = node.val, min(smallest, node.val - previous)
                visit(node.right)

        visit(root)
        return smallest
