# expect wrong-answer: ends the second walk at two equal values, which may be different nodes.
from __future__ import annotations


class Solution:
    def detectCycle(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                while head.val != slow.val:
                    head, slow = head.next, slow.next
                return head
        return None
