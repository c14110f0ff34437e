# Follow the definition.
from __future__ import annotations


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        return [*self.postorderTraversal(root.left), *self.postorderTraversal(root.right), root.val] if root else []
