# expect runtime-error: reads the root of an empty tree.
from __future__ import annotations


class Solution:
    def levelOrder(self, root: Node | None) -> list[list[int]]:
        levels, level = [], [root]
        while level:
            levels.append([node.val for node in level])
            level = [child for node in level for child in node.children]
        return levels
