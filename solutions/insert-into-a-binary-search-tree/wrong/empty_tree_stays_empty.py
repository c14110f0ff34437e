# expect wrong-answer: adds nothing to an empty tree
from __future__ import annotations


class Solution:
    def insertIntoBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        parent, node = None, root
        while node:
            parent, node = node, node.left if val < node.val else node.right
        if not parent:
            return None
        if val < parent.val:
            parent.left = TreeNode(val)
        else:
            parent.right = TreeNode(val)
        return root
