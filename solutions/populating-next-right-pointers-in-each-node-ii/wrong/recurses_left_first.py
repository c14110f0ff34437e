# expect wrong-answer: goes into the left subtree first, when the pointers to its right are not all set.
from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        if root:
            other = root.next
            while other and not (other.left or other.right):
                other = other.next
            cousin = other and (other.left or other.right)
            if root.left:
                root.left.next = root.right or cousin
            if root.right:
                root.right.next = cousin
            self.connect(root.left)
            self.connect(root.right)
        return root
