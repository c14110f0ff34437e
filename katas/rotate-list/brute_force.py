# Copy the values to an array, and make a new list. O(n) space.
from __future__ import annotations

from collections import deque
from functools import reduce


class Solution:
    def rotateRight(self, head: ListNode | None, k: int) -> ListNode | None:
        values: deque[int] = deque()
        while head:
            values.append(head.val)
            head = head.next
        values.rotate(k)
        return reduce(lambda rest, value: ListNode(value, rest), reversed(values), None)
