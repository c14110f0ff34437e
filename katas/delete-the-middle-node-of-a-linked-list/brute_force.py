# Copy the values to an array, and make a new list. O(n) space.
from __future__ import annotations

from functools import reduce


class Solution:
    def deleteMiddle(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        del values[len(values) // 2]
        return reduce(lambda rest, value: ListNode(value, rest), reversed(values), None)
