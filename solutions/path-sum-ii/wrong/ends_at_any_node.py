# expect wrong-answer: accepts a path that ends before a leaf.
from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> list[list[int]]:
        found, path = [], []

        def visit(node: TreeNode | None, needed: int) -> None:
            if node is None:
                return
            path.append(node.val)
            if node.val == needed:
                found.append(path.copy())
            visit(node.left, needed - node.val)
            visit(node.right, needed - node.val)
            path.pop()

        visit(root, targetSum)
        return found
