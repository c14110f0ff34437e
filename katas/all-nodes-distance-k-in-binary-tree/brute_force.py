# Write each node's path from the root, and compare it with the target's. O(n²) time.
from __future__ import annotations


class Solution:
    def distanceK(self, root: TreeNode | None, target: TreeNode, k: int) -> list[int]:
        def paths(node: TreeNode | None, above: set[int]) -> dict[int, set[int]]:
            if node is None:
                return {}
            path = above | {node.val}
            return {node.val: path, **paths(node.left, path), **paths(node.right, path)}

        path_to = paths(root, set())
        return [value for value, path in path_to.items() if len(path ^ path_to[target.val]) == k]
