# expect wrong-answer: decides whether a node is a leaf before its children are deleted
from __future__ import annotations


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        if not root:
            return None
        is_leaf = not root.left and not root.right
        root.left = self.removeLeafNodes(root.left, target)
        root.right = self.removeLeafNodes(root.right, target)
        return None if is_leaf and root.val == target else root
