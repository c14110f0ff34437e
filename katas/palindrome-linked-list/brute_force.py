# Copy the values to an array, and compare it with its reverse. O(n) space.
from __future__ import annotations


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        values = []
        while head:
            values.append(head.val)
            head = head.next
        return values == values[::-1]
