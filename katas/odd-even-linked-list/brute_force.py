# Copy the values to an array, and make a new list. O(n) space.
from __future__ import annotations

from functools import reduce


class Solution:
    def oddEvenList(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        return reduce(lambda rest, value: ListNode(value, rest), reversed(values[::2] + values[1::2]), None)
