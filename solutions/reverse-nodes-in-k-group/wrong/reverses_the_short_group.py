# expect wrong-answer: reverses the last group too, though it has fewer than `k` nodes.
from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        if head is None:
            return None
        reversed_part, node = None, head
        for _ in range(k):
            if node:
                node.next, reversed_part, node = reversed_part, node, node.next
        head.next = self.reverseKGroup(node, k)
        return reversed_part
