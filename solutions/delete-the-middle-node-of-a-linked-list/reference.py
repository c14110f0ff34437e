# A slow pointer that starts at a dummy node stops just before the middle.
from __future__ import annotations


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        dummy = before = ListNode(0, head)
        fast = head
        while fast and fast.next:
            before, fast = before.next, fast.next.next
        before.next = before.next.next
        return dummy.next
