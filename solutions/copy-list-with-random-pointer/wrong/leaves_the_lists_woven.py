# expect wrong-answer: weaves the copies into the original list, and does not restore it.
from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        nodes = []
        while head:
            nodes.append(head)
            head.next = Node(head.val, head.next)
            head = head.next.next
        for node in nodes:
            node.next.random = node.random and node.random.next
        for node in nodes:
            node.next.next = node.next.next and node.next.next.next
        return nodes[0].next if nodes else None
