# Close the list into a ring, and cut it after the new last node.
from __future__ import annotations


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        if head is None:
            return None
        last, length = head, 1
        while last.next:
            last, length = last.next, length + 1
        last.next = head
        for _ in range(length - k % length):
            last = last.next
        head, last.next = last.next, None
        return head
