# Search for a value just above that of `p`, and keep the last node where you went left.
from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode | None, p: TreeNode) -> TreeNode | None:
        successor, node = None, root
        while node:
            if node.val > p.val:
                successor, node = node, node.left
            else:
                node = node.right
        return successor
