# expect wrong-answer: counts the nodes of the path, not its edges.
from __future__ import annotations


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        diameter = 0

        def depth(node: TreeNode | None) -> int:
            nonlocal diameter
            if node is None:
                return 0
            left, right = depth(node.left), depth(node.right)
            diameter = max(diameter, left + right + 1)
            return 1 + max(left, right)

        depth(root)
        return diameter
