# expect wrong-answer: hangs the right subtree directly on the left child, and loses that child's own right subtree.
from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        node = root
        while node:
            if node.left:
                last = node.left
                last.right = node.right
                node.left, node.right = None, node.left
            node = node.right
