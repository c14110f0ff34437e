# expect runtime-error: does not check whether the fast pointer has run off the list.
from __future__ import annotations


class Solution:
    def middleNode(self, head: ListNode | None) -> ListNode | None:
        slow = fast = head
        while fast.next:
            slow, fast = slow.next, fast.next.next
        return slow
