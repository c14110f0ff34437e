# Look at every node. O(n) time.
from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode | None, p: TreeNode) -> TreeNode | None:
        nodes = [root]
        for node in nodes:
            nodes += filter(None, (node.left, node.right))
        return min((node for node in nodes if node.val > p.val), key=lambda node: node.val, default=None)
