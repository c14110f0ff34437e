# expect wrong-answer: wants a node after each group, so a last group of exactly `k` nodes stays as it is.
from __future__ import annotations


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        while True:
            rest = before.next
            for _ in range(k):
                if rest is None or rest.next is None:
                    return dummy.next
                rest = rest.next
            first = node = before.next
            reversed_part = rest
            for _ in range(k):
                following = node.next
                node.next = reversed_part
                reversed_part, node = node, following
            before.next = reversed_part
            before = first
