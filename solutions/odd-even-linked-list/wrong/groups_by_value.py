# expect wrong-answer: groups the nodes by odd and even values, not positions.
from __future__ import annotations

from functools import reduce


class Solution:
    def oddEvenList(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        return reduce(
            lambda rest, value: ListNode(value, rest), reversed(sorted(values, key=lambda value: value % 2 == 0)), None
        )
