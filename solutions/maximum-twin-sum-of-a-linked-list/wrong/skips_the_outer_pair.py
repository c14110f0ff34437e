# expect wrong-answer: stops one pair early.
from __future__ import annotations


class Solution:
    def pairSum(self, head: ListNode | None) -> int:
        front, back, fast = None, head, head
        while fast:
            fast = fast.next.next
            node, back = back, back.next
            node.next, front = front, node
        largest = 0
        while back.next:
            largest = max(largest, front.val + back.val)
            front, back = front.next, back.next
        return largest
