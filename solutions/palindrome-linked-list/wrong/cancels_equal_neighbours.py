# expect wrong-answer: cancels equal neighbours on a stack, as if the values were brackets.
from __future__ import annotations


class Solution:
    def isPalindrome(self, head: ListNode | None) -> bool:
        stack = []
        while head:
            if stack and stack[-1] == head.val:
                stack.pop()
            else:
                stack.append(head.val)
            head = head.next
        return len(stack) <= 1
