# expect wrong-answer: marks the nodes of A by negating their values, and does not restore them.
from __future__ import annotations


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        while headA:
            headA.val = -headA.val
            headA = headA.next
        while headB and headB.val > 0:
            headB = headB.next
        return headB
