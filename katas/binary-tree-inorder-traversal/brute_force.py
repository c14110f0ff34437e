# Recurse, and join the lists. O(n²) time on a deep tree.
from __future__ import annotations


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        return [*self.inorderTraversal(root.left), root.val, *self.inorderTraversal(root.right)] if root else []
