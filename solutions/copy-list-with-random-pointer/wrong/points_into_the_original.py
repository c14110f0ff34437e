# expect wrong-answer: copies the `random` pointers as they are, so they lead into the original list.
from __future__ import annotations


class Solution:
    def copyRandomList(self, head: Node | None) -> Node | None:
        before = tail = Node(0)
        while head:
            tail.next = Node(head.val, None, head.random)
            tail, head = tail.next, head.next
        return before.next
