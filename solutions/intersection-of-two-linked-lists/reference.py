# Each walker goes through one list and then the other. Both reach the shared node, or the end,
# after the same number of steps. O(m + n) time, O(1) space.
from __future__ import annotations


class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> ListNode | None:
        one, other = headA, headB
        while one is not other:
            one = one.next if one else headB
            other = other.next if other else headA
        return one
