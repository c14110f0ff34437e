# expect wrong-answer: uses the formula for a full tree, whatever the last level holds.
from __future__ import annotations


class Solution:
    def countNodes(self, root: TreeNode | None) -> int:
        height = 0
        while root:
            root, height = root.left, height + 1
        return 2**height - 1
