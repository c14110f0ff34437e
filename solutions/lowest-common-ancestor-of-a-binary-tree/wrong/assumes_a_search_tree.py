# expect wrong-answer|runtime-error: chooses a side by comparing values, though this tree is not ordered.
from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode | None, p: TreeNode, q: TreeNode) -> TreeNode | None:
        while (p.val - root.val) * (q.val - root.val) > 0:
            root = root.left if p.val < root.val else root.right
        return root
