# expect wrong-answer: calls itself for a subtree, but does not return what that call finds.
from __future__ import annotations


class Solution:
    def searchBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        if root is None or root.val == val:
            return root
        self.searchBST(root.left if val < root.val else root.right, val)
