# expect wrong-answer: swaps each node's children on every second level, but does not reverse the nodes themselves.
from __future__ import annotations


class Solution:
    def zigzagLevelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels, level = [], [root] if root else []
        while level:
            levels.append([node.val for node in level])
            step = -1 if len(levels) % 2 else 1
            level = [child for node in level for child in (node.left, node.right)[::step] if child]
        return levels
