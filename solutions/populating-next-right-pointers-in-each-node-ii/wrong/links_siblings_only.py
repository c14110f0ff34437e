# expect wrong-answer: links the two children of a node, but never two cousins.
from __future__ import annotations


class Solution:
    def connect(self, root: Node | None) -> Node | None:
        if root:
            if root.left:
                root.left.next = root.right
            self.connect(root.left)
            self.connect(root.right)
        return root
