# expect wrong-answer: counts the nodes of a level, and not the gaps between them.
from __future__ import annotations


class Solution:
    def widthOfBinaryTree(self, root: TreeNode | None) -> int:
        widest, level = 0, [(root, 0)]
        while level:
            first = level[0][1]
            widest = max(widest, len(level))
            level = [
                (child, 2 * (position - first) + side)
                for node, position in level
                for side, child in enumerate((node.left, node.right))
                if child
            ]
        return widest
