# Write each node's path from the root, and compare every pair of them. O(n³) time.
from __future__ import annotations

from itertools import product


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        def paths(node: TreeNode | None, path: tuple[TreeNode, ...]) -> list[set[TreeNode]]:
            return [{*path, node}, *paths(node.left, (*path, node)), *paths(node.right, (*path, node))] if node else []

        return max(len(one ^ other) for one, other in product(paths(root, ()), repeat=2))
