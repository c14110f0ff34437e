# List all the paths, and add up each. O(n²) time.
from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> list[list[int]]:
        def paths(node: TreeNode | None) -> list[list[int]]:
            return [[node.val, *rest] for rest in paths(node.left) + paths(node.right) or [[]]] if node else []

        return [path for path in paths(root) if sum(path) == targetSum]
