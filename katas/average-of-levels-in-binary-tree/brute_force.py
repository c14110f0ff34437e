# Walk the tree again for each depth. O(n²) time.
from __future__ import annotations


class Solution:
    def averageOfLevels(self, root: TreeNode | None) -> list[float]:
        def at_depth(node: TreeNode | None, depth: int) -> list[int]:
            if node is None:
                return []
            return at_depth(node.left, depth - 1) + at_depth(node.right, depth - 1) if depth else [node.val]

        averages: list[float] = []
        while values := at_depth(root, len(averages)):
            averages.append(sum(values) / len(values))
        return averages
