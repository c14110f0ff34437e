# expect wrong-answer: reverses the whole list in place, so the old head is its last node and only the ends are compared.
from __future__ import annotations


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        slow = head
        back = None
        while slow:
            node, slow = slow, slow.next
            node.next, back = back, node
        while head:
            if back.val != head.val:
                return False
            back, head = back.next, head.next
        return True
