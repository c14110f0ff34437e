# List the nodes of each level, and link neighbours. O(n) space.
from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        level = [root] if root else []
        while level:
            for node, neighbour in zip(level, level[1:]):
                node.next = neighbour
            level = [child for node in level for child in (node.left, node.right) if child]
        return root
