# expect wrong-answer: stops merging when one half ends, and loses what is left of the other.
from __future__ import annotations


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        if head is None or head.next is None:
            return head
        slow, fast = head, head.next
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
        second_half, slow.next = slow.next, None
        return merge(self.sortList(head), self.sortList(second_half))


def merge(one: ListNode | None, other: ListNode | None) -> ListNode | None:
    dummy = tail = ListNode()
    while one and other:
        if one.val <= other.val:
            tail.next, one = one, one.next
        else:
            tail.next, other = other, other.next
        tail = tail.next
    tail.next = None
    return dummy.next
