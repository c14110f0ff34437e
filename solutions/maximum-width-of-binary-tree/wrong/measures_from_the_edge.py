# expect wrong-answer: measures from the level's first possible position, not from its leftmost node.
from __future__ import annotations


class Solution:
    def widthOfBinaryTree(self, root: TreeNode | None) -> int:
        widest, level = 0, [(root, 0)]
        while level:
            first = 0
            widest = max(widest, level[-1][1] - first + 1)
            level = [
                (child, 2 * (position - first) + side)
                for node, position in level
                for side, child in enumerate((node.left, node.right))
                if child
            ]
        return widest
