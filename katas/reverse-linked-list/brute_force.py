# Copy the values to an array, and write them back in the opposite order. O(n) space.
from __future__ import annotations


class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        for node, value in zip(nodes, [node.val for node in reversed(nodes)]):
            node.val = value
        return nodes[0] if nodes else None
