# A depth-first search that remembers the copy of each node.
from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        copies: dict[Node, Node] = {}

        def copy_of(original: Node) -> Node:
            if original not in copies:
                copies[original] = Node(original.val)
                copies[original].neighbors = [copy_of(neighbor) for neighbor in original.neighbors]
            return copies[original]

        return copy_of(node) if node else None
