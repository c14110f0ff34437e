# expect wrong-answer: stops when both lists end, though a carry may be left.
from __future__ import annotations


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        carry = 0
        while l1 or l2:
            total = carry
            if l1:
                total, l1 = total + l1.val, l1.next
            if l2:
                total, l2 = total + l2.val, l2.next
            carry, digit = divmod(total, 10)
            tail.next = ListNode(digit)
            tail = tail.next
        return dummy.next
