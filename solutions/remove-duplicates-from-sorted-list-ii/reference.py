# From the last node that stays, skip each whole run of equal values.
from __future__ import annotations


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        dummy = kept = ListNode(0, head)
        while kept.next and kept.next.next:
            value = kept.next.val
            if kept.next.next.val == value:
                while kept.next and kept.next.val == value:
                    kept.next = kept.next.next
            else:
                kept = kept.next
        return dummy.next
