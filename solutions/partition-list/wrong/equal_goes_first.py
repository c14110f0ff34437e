# expect wrong-answer: puts the nodes that equal `x` in the first group.
from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        low_dummy, high_dummy = ListNode(), ListNode()
        low, high = low_dummy, high_dummy
        while head:
            if head.val <= x:
                low.next = head
                low = head
            else:
                high.next = head
                high = head
            head = head.next
        high.next = None
        low.next = high_dummy.next
        return low_dummy.next
