# expect wrong-answer: returns the old head, even when that was the node to remove.
from __future__ import annotations


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        dummy = before = ListNode(0, head)
        fast = head
        while fast and fast.next:
            before, fast = before.next, fast.next.next
        before.next = before.next.next
        return head
