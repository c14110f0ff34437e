# List the nodes, copy them, and search the list for the end of each edge. O(nodes × edges) time.
from __future__ import annotations


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        nodes = [node] if node else []
        for original in nodes:
            nodes += [neighbor for neighbor in original.neighbors if neighbor not in nodes]
        copies = [Node(original.val) for original in nodes]
        for original, copy in zip(nodes, copies):
            copy.neighbors = [copies[nodes.index(neighbor)] for neighbor in original.neighbors]
        return copies[0] if copies else None
