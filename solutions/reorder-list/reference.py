# Cut the list in the middle, reverse the second half, and interleave the halves.
from __future__ import annotations


class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        slow, fast = head, head.next
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
        rest, back = slow.next, None
        slow.next = None
        while rest:
            node, rest = rest, rest.next
            node.next, back = back, node
        while back:
            node, back = back, back.next
            node.next, head.next = head.next, node
            head = node.next
