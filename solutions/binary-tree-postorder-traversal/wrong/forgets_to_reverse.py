# expect wrong-answer: returns the values backwards
from __future__ import annotations


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root]
        while stack:
            if node := stack.pop():
                values.append(node.val)
                stack += [node.left, node.right]
        return values
