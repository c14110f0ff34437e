# expect wrong-answer: returns at a match without removing the leaf from the path.
from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> list[list[int]]:
        found, path = [], []

        def visit(node: TreeNode | None, needed: int) -> None:
            if node is None:
                return
            path.append(node.val)
            if node.left is None and node.right is None and node.val == needed:
                found.append(path.copy())
                return
            visit(node.left, needed - node.val)
            visit(node.right, needed - node.val)
            path.pop()

        visit(root, targetSum)
        return found
