# Copy the values to an array, sort that, and make a new list. O(n) space.
from __future__ import annotations

from functools import reduce


class Solution:
    def sortList(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        return reduce(lambda rest, value: ListNode(value, rest), sorted(values, reverse=True), None)
