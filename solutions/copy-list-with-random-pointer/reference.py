# Copy every node first, and then set the pointers through a map from nodes to copies.
from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        copies = {}
        node = head
        while node:
            copies[node] = Node(node.val)
            node = node.next
        for node, copy in copies.items():
            copy.next = copies.get(node.next)
            copy.random = copies.get(node.random)
        return copies.get(head)
