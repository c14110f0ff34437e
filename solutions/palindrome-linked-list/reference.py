# Reverse the second half, and compare it with the first.
from __future__ import annotations


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
        back = None
        while slow:
            node, slow = slow, slow.next
            node.next, back = back, node
        while back:
            if back.val != head.val:
                return False
            back, head = back.next, head.next
        return True
