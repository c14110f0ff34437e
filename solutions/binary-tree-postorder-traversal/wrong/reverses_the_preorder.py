# expect wrong-answer: reverses the preorder without swapping the sides
from __future__ import annotations


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root]
        while stack:
            if node := stack.pop():
                values.append(node.val)
                stack += [node.right, node.left]
        return values[::-1]
