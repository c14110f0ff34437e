# Keep a node if its subtree has any other value.
from __future__ import annotations


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        def has_other(node: TreeNode | None) -> bool:
            return node is not None and (node.val != target or has_other(node.left) or has_other(node.right))

        if not root or not has_other(root):
            return None
        return TreeNode(root.val, self.removeLeafNodes(root.left, target), self.removeLeafNodes(root.right, target))
