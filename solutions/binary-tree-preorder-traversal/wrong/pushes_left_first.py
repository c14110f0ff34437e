# expect wrong-answer: pushes the left child first, so the right one comes out first
from __future__ import annotations


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root]
        while stack:
            if node := stack.pop():
                values.append(node.val)
                stack += [node.left, node.right]
        return values
