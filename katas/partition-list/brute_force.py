# Copy the values to an array, sort them by group, and make a new list. O(n) space.
from __future__ import annotations

from functools import reduce


class Solution:
    def partition(self, head: ListNode | None, x: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        values.sort(key=lambda value: value >= x)
        return reduce(lambda rest, value: ListNode(value, rest), reversed(values), None)
