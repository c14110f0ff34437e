# A stack of the subtrees that are still to do, with the left one on top.
from __future__ import annotations


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values = []
        stack = [root]
        while stack:
            if node := stack.pop():
                values.append(node.val)
                stack += [node.right, node.left]
        return values
