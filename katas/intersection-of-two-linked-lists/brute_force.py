# Search list A for each node of list B. O(m n) time.
from __future__ import annotations


class Solution:
    def getIntersectionNode(self, headA: ListNode | None, headB: ListNode | None) -> ListNode | None:
        nodes = []
        while headA:
            nodes.append(headA)
            headA = headA.next
        while headB and headB not in nodes:
            headB = headB.next
        return headB
