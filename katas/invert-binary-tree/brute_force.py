# List all the nodes, and then swap the children of each. O(n) space.
from __future__ import annotations


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        nodes = [root] if root else []
        for node in nodes:
            nodes += filter(None, (node.left, node.right))
        for node in nodes:
            node.left, node.right = node.right, node.left
        return root
