# Visit every node. O(n) time.
from __future__ import annotations


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        return 1 + self.countNodes(root.left) + self.countNodes(root.right) if root else 0
