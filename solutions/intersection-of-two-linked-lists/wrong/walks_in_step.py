# expect wrong-answer: walks both lists in step, though they may differ in length.
from __future__ import annotations


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        while headA and headB:
            if headA is headB:
                return headA
            headA, headB = headA.next, headB.next
        return None
