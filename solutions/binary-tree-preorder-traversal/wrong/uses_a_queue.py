# expect wrong-answer: takes the oldest node, which gives the level order
from __future__ import annotations


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root]
        while stack:
            if node := stack.pop(0):
                values.append(node.val)
                stack += [node.left, node.right]
        return values
