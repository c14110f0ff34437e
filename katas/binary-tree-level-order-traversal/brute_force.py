# Walk the tree again for each depth. O(n²) time.
from __future__ import annotations


class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        def at_depth(node: TreeNode | None, depth: int) -> list[int]:
            if node is None:
                return []
            return at_depth(node.left, depth - 1) + at_depth(node.right, depth - 1) if depth else [node.val]

        levels: list[list[int]] = []
        while values := at_depth(root, len(levels)):
            levels.append(values)
        return levels
