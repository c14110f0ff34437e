# expect wrong-answer: links each moved node to the part's old first node, and loses those between.
from __future__ import annotations


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        dummy = before = ListNode(0, head)
        for _ in range(left - 1):
            before = before.next
        first = before.next
        for _ in range(right - left):
            moved = first.next
            first.next = moved.next
            moved.next = first
            before.next = moved
        return dummy.next
