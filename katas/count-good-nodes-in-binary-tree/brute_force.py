# List the whole path to each node. O(n²) time.
from __future__ import annotations


class Solution:
    def goodNodes(self, root: TreeNode | None) -> int:
        def paths(node: TreeNode | None) -> list[list[int]]:
            return [[node.val, *path] for path in [[], *paths(node.left), *paths(node.right)]] if node else []

        return sum(max(path) == path[-1] for path in paths(root))
