# expect wrong-answer: looks a copy up by its value, but values can repeat.
from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        pairs, copies = [], {}
        before = tail = Node(0)
        while head:
            tail.next = copies[head.val] = Node(head.val)
            tail = tail.next
            pairs.append((head, tail))
            head = head.next
        for node, copy in pairs:
            copy.random = node.random and copies[node.random.val]
        return before.next
