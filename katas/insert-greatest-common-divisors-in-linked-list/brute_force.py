# Build a new list, and try every divisor.
from __future__ import annotations


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        if not head or not head.next:
            return head
        divisor = max(d for d in range(1, head.val + 1) if head.val % d == 0 and head.next.val % d == 0)
        return ListNode(head.val, ListNode(divisor, self.insertGreatestCommonDivisors(head.next)))
