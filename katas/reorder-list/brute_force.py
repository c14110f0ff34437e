# Put the nodes in a double-ended queue, and take them from its two ends in turn. O(n) space.
from __future__ import annotations

from collections import deque


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes: deque[ListNode] = deque()
        while head:
            nodes.append(head)
            head = head.next
        end = ListNode()
        for turn in range(len(nodes)):
            end.next = nodes.pop() if turn % 2 else nodes.popleft()
            end = end.next
        end.next = None
