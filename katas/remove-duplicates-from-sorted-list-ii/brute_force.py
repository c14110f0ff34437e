# Copy the values to an array, count each, and make a new list. O(n²) time.
from __future__ import annotations

from functools import reduce


class Solution:
    def deleteDuplicates(self, head: ListNode | None) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        unique = [value for value in values if values.count(value) == 1]
        return reduce(lambda rest, value: ListNode(value, rest), reversed(unique), None)
