# expect wrong-answer: writes a node down when it is pushed, which gives preorder.
from __future__ import annotations


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        values, waiting, node = [], [], root
        while node or waiting:
            while node:
                waiting.append(node)
                values.append(node.val)
                node = node.left
            node = waiting.pop()
            node = node.right
        return values
