# Compute each subtree's depth, and keep the best sum of a node's two depths.
from __future__ import annotations


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        diameter = 0

        def depth(node: TreeNode | None) -> int:
            nonlocal diameter
            if node is None:
                return 0
            left, right = depth(node.left), depth(node.right)
            diameter = max(diameter, left + right)
            return 1 + max(left, right)

        depth(root)
        return diameter
