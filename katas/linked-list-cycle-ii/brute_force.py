# Remember every node, until one comes again. O(n) space.
from __future__ import annotations


class Solution:
    def detectCycle(self, head: ListNode | None) -> ListNode | None:
        seen = set()
        while head and head not in seen:
            seen.add(head)
            head = head.next
        return head
