# Collect all the values, and build a new tree that is one path.
from __future__ import annotations


class Solution:
    def insertIntoBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        def values(node: TreeNode | None) -> list[int]:
            return [node.val, *values(node.left), *values(node.right)] if node else []

        path = None
        for value in sorted([*values(root), val]):
            path = TreeNode(value, path)
        return path
