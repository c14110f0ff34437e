# Clean both subtrees first, and then look at the node itself.
from __future__ import annotations


class Solution:
    def removeLeafNodes(self, root: TreeNode | None, target: int) -> TreeNode | None:
        if not root:
            return None
        root.left = self.removeLeafNodes(root.left, target)
        root.right = self.removeLeafNodes(root.right, target)
        is_leaf = not root.left and not root.right
        return None if is_leaf and root.val == target else root
