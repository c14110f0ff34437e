# expect wrong-answer: stops one step early on an even length.
from __future__ import annotations


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        dummy = before = ListNode(0, head)
        fast = head
        while fast.next and fast.next.next:
            before, fast = before.next, fast.next.next
        before.next = before.next.next
        return dummy.next
