# Collect all the values, sort them, and make a new list. O(n log n) time.
from __future__ import annotations

from functools import reduce


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        values = []
        for node in lists:
            while node:
                values.append(node.val)
                node = node.next
        return reduce(lambda rest, value: ListNode(value, rest), sorted(values, reverse=True), None)
