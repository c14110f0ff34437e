# expect wrong-answer: removes two nodes at a time, so one of three copies stays.
from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        dummy = kept = ListNode(0, head)
        while kept.next and kept.next.next:
            value = kept.next.val
            if kept.next.next.val == value:
                kept.next = kept.next.next.next
            else:
                kept = kept.next
        return dummy.next
