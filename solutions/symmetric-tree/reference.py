# Compare the two subtrees as mirror images: outer with outer, and inner with inner.
from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def mirror(one: TreeNode | None, other: TreeNode | None) -> bool:
            if one is None or other is None:
                return one is other
            return one.val == other.val and mirror(one.left, other.right) and mirror(one.right, other.left)

        return mirror(root.left, root.right)
