# Measure both subtrees again at every node. O(n²) time.
from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def depth(node: TreeNode | None) -> int:
            return 1 + max(depth(node.left), depth(node.right)) if node else 0

        if root is None:
            return True
        return abs(depth(root.left) - depth(root.right)) < 2 and all(map(self.isBalanced, (root.left, root.right)))
