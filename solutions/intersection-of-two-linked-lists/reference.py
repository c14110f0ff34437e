# Each pointer walks through one list, and then through the other.
from __future__ import annotations


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        one, other = headA, headB
        while one is not other:
            one = one.next if one else headB
            other = other.next if other else headA
        return one
