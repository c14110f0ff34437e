# expect wrong-answer: goes on after the second node of a pair
from __future__ import annotations

from math import gcd


class Solution:
    def insertGreatestCommonDivisors(self, head: ListNode | None) -> ListNode | None:
        node = head
        while node and node.next:
            following = node.next
            node.next = ListNode(gcd(node.val, following.val), following)
            node = following.next
        return head
