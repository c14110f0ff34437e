# Walk the tree again for each depth, from the left or from the right. O(n²) time.
from __future__ import annotations


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        def at_depth(node: TreeNode | None, depth: int) -> list[int]:
            if node is None or depth == len(levels):
                return [node.val] if node else []
            first, second = (node.right, node.left) if len(levels) % 2 else (node.left, node.right)
            return at_depth(first, depth + 1) + at_depth(second, depth + 1)

        levels: list[list[int]] = []
        while values := at_depth(root, 0):
            levels.append(values)
        return levels
