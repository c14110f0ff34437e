# expect wrong-answer: looks only below `p`, though the answer may be an ancestor.
from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode | None, p: TreeNode) -> TreeNode | None:
        successor, node = None, p
        while node:
            if node.val > p.val:
                successor, node = node, node.left
            else:
                node = node.right
        return successor
