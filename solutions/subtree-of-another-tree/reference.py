# Compare the pattern with the subtree of every node.
from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        if root is None:
            return False
        return is_same(root, subRoot) or self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)


def is_same(one: TreeNode | None, other: TreeNode | None) -> bool:
    if one is None or other is None:
        return one is other
    return one.val == other.val and is_same(one.left, other.left) and is_same(one.right, other.right)
