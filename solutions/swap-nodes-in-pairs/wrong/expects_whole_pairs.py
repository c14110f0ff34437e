# expect runtime-error: does not check that a node has a partner.
from __future__ import annotations


class Solution:
    def swapPairs(self, head: ListNode | None) -> ListNode | None:
        dummy = before = ListNode(0, head)
        while before.next:
            first, second = before.next, before.next.next
            first.next = second.next
            second.next = first
            before.next = second
            before = first
        return dummy.next
