# expect wrong-answer: makes a list for the children of each node, and not for each level.
from __future__ import annotations


class Solution:
    def levelOrder(self, root: Node | None) -> list[list[int]]:
        if not root:
            return []
        groups, queue = [[root.val]], [root]
        for node in queue:
            if node.children:
                groups.append([child.val for child in node.children])
                queue += node.children
        return groups
