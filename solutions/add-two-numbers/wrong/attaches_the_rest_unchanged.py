# expect wrong-answer: adds the carry to only one digit of the longer list, though it may run on.
from __future__ import annotations


class Solution:
    def addTwoNumbers(self, l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
        dummy = tail = ListNode()
        carry = 0
        while l1 and l2:
            carry, digit = divmod(l1.val + l2.val + carry, 10)
            tail.next = ListNode(digit)
            tail, l1, l2 = tail.next, l1.next, l2.next
        tail.next = l1 or l2
        if carry:
            tail.next = tail.next or ListNode()
            tail.next.val += carry
        return dummy.next
