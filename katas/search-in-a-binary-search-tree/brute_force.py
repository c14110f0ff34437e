# Search both subtrees. O(n) time.
from __future__ import annotations


class Solution:
    def searchBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        if root is None or root.val == val:
            return root
        return self.searchBST(root.left, val) or self.searchBST(root.right, val)
