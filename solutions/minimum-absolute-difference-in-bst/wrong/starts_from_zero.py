# expect wrong-answer: starts with a previous value of 0, which is not in the tree.
from __future__ import annotations

from math import inf


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        previous, smallest = 0, inf

        def visit(node: TreeNode | None) -> None:
            nonlocal previous, smallest
            if node:
                visit(node.left)
                previous, smallest = node.val, min(smallest, node.val - previous)
                visit(node.right)

        visit(root)
        return smallest
