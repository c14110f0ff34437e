# Copy the values to an array. O(n) space.
from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        return max(one + twin for one, twin in zip(values, reversed(values)))
