# Copy the values to an array, reverse a slice, and make a new list. O(n) space.
from __future__ import annotations

from functools import reduce


class Solution:
    def reverseBetween(self, head: ListNode | None, left: int, right: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        values[left - 1 : right] = values[left - 1 : right][::-1]
        return reduce(lambda rest, value: ListNode(value, rest), reversed(values), None)
