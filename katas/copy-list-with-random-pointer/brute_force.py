# Search the list for the index of each random pointer. O(n²) time.
from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        nodes = [head]
        while nodes[-1]:
            nodes.append(nodes[-1].next)
        copies = [node and Node(node.val) for node in nodes]
        for index, node in enumerate(nodes[:-1]):
            copies[index].next, copies[index].random = copies[index + 1], copies[nodes.index(node.random)]
        return copies[0]
