# expect runtime-error: reads the head's `next` without checking that there is a head.
from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        last, length = head, 1
        while last.next:
            last, length = last.next, length + 1
        last.next = head
        for _ in range(length - k % length):
            last = last.next
        head, last.next = last.next, None
        return head
