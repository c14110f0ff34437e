# Turn both lists into Python's integers, which have no limit.
from __future__ import annotations

from functools import reduce


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        def number(node: ListNode | None) -> int:
            return node.val + 10 * number(node.next) if node else 0

        return reduce(lambda rest, digit: ListNode(int(digit), rest), str(number(l1) + number(l2)), None)
