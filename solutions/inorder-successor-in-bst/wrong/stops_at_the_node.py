# expect wrong-answer: stops when it reaches `p`, though the answer may be in its right subtree.
from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode | None, p: TreeNode) -> TreeNode | None:
        successor, node = None, root
        while node is not p:
            if node.val > p.val:
                successor, node = node, node.left
            else:
                node = node.right
        return successor
