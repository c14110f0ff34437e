# Breadth-first search with each node's position, counted from the level's leftmost node.
from __future__ import annotations


class Solution:
    def widthOfBinaryTree(self, root: TreeNode | None) -> int:
        widest, level = 0, [(root, 0)]
        while level:
            first = level[0][1]
            widest = max(widest, level[-1][1] - first + 1)
            level = [
                (child, 2 * (position - first) + side)
                for node, position in level
                for side, child in enumerate((node.left, node.right))
                if child
            ]
        return widest
