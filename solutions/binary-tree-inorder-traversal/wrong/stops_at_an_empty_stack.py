# expect wrong-answer: ends when the stack is empty, though a right subtree may still be waiting.
from __future__ import annotations


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        values, waiting, node = [], [], root
        while node or waiting:
            while node:
                waiting.append(node)
                node = node.left
            node = waiting.pop()
            values.append(node.val)
            node = node.right if waiting else None
        return values
