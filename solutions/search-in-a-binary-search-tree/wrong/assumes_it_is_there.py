# expect runtime-error: does not stop when the path ends.
from __future__ import annotations


class Solution:
    def searchBST(self, root: TreeNode | None, val: int) -> TreeNode | None:
        node = root
        while node.val != val:
            node = node.left if val < node.val else node.right
        return node
