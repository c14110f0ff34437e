# Follow the definition.
from __future__ import annotations


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        return [root.val, *self.preorderTraversal(root.left), *self.preorderTraversal(root.right)] if root else []
