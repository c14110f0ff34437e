# expect wrong-answer: tests whether the two subtrees are equal, not whether they mirror each other.
from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def mirror(one: TreeNode | None, other: TreeNode | None) -> bool:
            if one is None or other is None:
                return one is other
            return one.val == other.val and mirror(one.left, other.left) and mirror(one.right, other.right)

        return mirror(root.left, root.right)
