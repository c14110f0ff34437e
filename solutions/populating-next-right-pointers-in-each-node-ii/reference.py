# Walk along a linked level, and append its children to the list of the level below.
from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        node = root
        while node:
            before = tail = Node()
            while node:
                for child in (node.left, node.right):
                    if child:
                        tail.next = child
                        tail = child
                node = node.next
            node = before.next
        return root
