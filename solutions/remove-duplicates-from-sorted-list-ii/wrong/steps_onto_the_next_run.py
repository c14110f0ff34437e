# expect wrong-answer|runtime-error: moves on right after a run, though the next node may start another.
from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        dummy = kept = ListNode(0, head)
        while kept.next and kept.next.next:
            value = kept.next.val
            if kept.next.next.val == value:
                while kept.next and kept.next.val == value:
                    kept.next = kept.next.next
            kept = kept.next or kept
        return dummy.next
