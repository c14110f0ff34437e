# Remember every node that was visited. O(n) space.
from __future__ import annotations


class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        seen = set()
        while head and head not in seen:
            seen.add(head)
            head = head.next
        return head is not None
