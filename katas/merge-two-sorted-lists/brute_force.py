# Collect all the values, sort them, and make a new list.
from __future__ import annotations

from functools import reduce


class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        values = []
        for node in (list1, list2):
            while node:
                values.append(node.val)
                node = node.next
        return reduce(lambda rest, value: ListNode(value, rest), sorted(values, reverse=True), None)
