# Walk the tree again for each depth. O(n²) time.
from __future__ import annotations


class Solution:
    def levelOrder(self, root: Node | None) -> list[list[int]]:
        def at_depth(node: Node, depth: int) -> list[int]:
            return [value for child in node.children for value in at_depth(child, depth - 1)] if depth else [node.val]

        levels: list[list[int]] = []
        while root and (values := at_depth(root, len(levels))):
            levels.append(values)
        return levels
