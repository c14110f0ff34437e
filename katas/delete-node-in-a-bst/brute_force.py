# List the other values, and make a chain of them. O(n) time and space.
from __future__ import annotations

from functools import reduce


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        def values(node: TreeNode | None) -> list[int]:
            return [*values(node.left), node.val, *values(node.right)] if node else []

        return reduce(lambda smaller, value: smaller if value == key else TreeNode(value, smaller), values(root), None)
