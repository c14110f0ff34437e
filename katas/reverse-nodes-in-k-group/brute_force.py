# Copy the values to an array, reverse its slices, and make a new list. O(n) space.
from __future__ import annotations

from functools import reduce


class Solution:
    def reverseKGroup(self, head: ListNode | None, k: int) -> ListNode | None:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        for start in range(0, len(values) - k + 1, k):
            values[start : start + k] = values[start : start + k][::-1]
        return reduce(lambda rest, value: ListNode(value, rest), reversed(values), None)
