# expect wrong-answer: does not end the second list, whose last node may still point into the first.
from __future__ import annotations


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        low_dummy, high_dummy = ListNode(), ListNode()
        low, high = low_dummy, high_dummy
        while head:
            if head.val < x:
                low.next = head
                low = head
            else:
                high.next = head
                high = head
            head = head.next
        low.next = high_dummy.next
        return low_dummy.next
