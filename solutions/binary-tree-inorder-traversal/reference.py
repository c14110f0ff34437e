# Go left while pushing the nodes. Pop one, visit it, and turn to its right subtree.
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
            node = node.right
        return values
