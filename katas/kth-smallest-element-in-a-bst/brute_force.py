# Collect all the values, and sort them. O(n log n) time.
from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        def values(node: TreeNode | None) -> list[int]:
            return [node.val, *values(node.left), *values(node.right)] if node else []

        return sorted(values(root))[k - 1]
