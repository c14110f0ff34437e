# A subtree whose two edges are equally long is full, so its size has a formula.
from __future__ import annotations


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        left, right, height = root, root, 0
        while right:
            left, right, height = left.left, right.right, height + 1
        if left is None:
            return 2**height - 1
        return 1 + self.countNodes(root.left) + self.countNodes(root.right)
