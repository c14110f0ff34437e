# expect wrong-answer: reverses the first, third and fifth levels, in place of the others.
from __future__ import annotations


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels: list[list[int]] = []
        level = [root] if root else []
        while level:
            values = [node.val for node in level]
            levels.append(values[::-1] if len(levels) % 2 == 0 else values)
            level = [child for node in level for child in (node.left, node.right) if child]
        return levels
