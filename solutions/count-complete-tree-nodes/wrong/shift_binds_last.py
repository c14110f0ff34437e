# expect wrong-answer|runtime-error: writes `1 << height - 1`, in which the subtraction happens before the shift.
from __future__ import annotations


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        left, right, height = root, root, 0
        while right:
            left, right, height = left.left, right.right, height + 1
        if left is None:
            return 1 << height - 1 if height else 0
        return 1 + self.countNodes(root.left) + self.countNodes(root.right)
