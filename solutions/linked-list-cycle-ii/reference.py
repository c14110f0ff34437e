# Floyd's method: a slow and a fast walker meet in the cycle. From there, its start is as far as it
# is from the head. O(n) time, O(1) space.
from __future__ import annotations


class Solution:
    def detectCycle(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                while head is not slow:
                    head, slow = head.next, slow.next
                return head
        return None
