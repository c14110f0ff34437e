# List each tree's leaves with a depth-first search, and compare the lists.
from __future__ import annotations


class Solution:
    def leafSimilar(self, root1: TreeNode | None, root2: TreeNode | None) -> bool:
        def leaves(node: TreeNode | None, found: list[int]) -> list[int]:
            if node:
                if node.left is None and node.right is None:
                    found.append(node.val)
                leaves(node.left, found)
                leaves(node.right, found)
            return found

        return leaves(root1, []) == leaves(root2, [])
