# List each level with its gaps, and compare it with its reverse.
from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        level = [root]
        while level:
            values = [node and node.val for node in level]
            if values != values[::-1]:
                return False
            level = [child for node in level if node for child in (node.left, node.right)]
        return True
