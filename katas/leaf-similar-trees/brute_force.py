# Join new lists at every node. O(n²) time.
from __future__ import annotations


class Solution:
    def leafSimilar(self, root1: TreeNode | None, root2: TreeNode | None) -> bool:
        def leaves(node: TreeNode | None) -> list[int]:
            return (leaves(node.left) + leaves(node.right) or [node.val]) if node else []

        return leaves(root1) == leaves(root2)
