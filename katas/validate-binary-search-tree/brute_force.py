# List all the values from left to right, and see whether they rise. O(n) space.
from __future__ import annotations


class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        values: list[int] = []

        def walk(node: TreeNode | None) -> None:
            if node:
                walk(node.left)
                values.append(node.val)
                walk(node.right)

        walk(root)
        return all(one < following for one, following in zip(values, values[1:]))
