# expect wrong-answer: compares the trees as texts with nothing between the values, so 1, 23 reads as 12, 3.
from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def text(node: TreeNode | None) -> str:
            return f"{node.val}{text(node.left)}{text(node.right)}" if node else "#"

        return text(p) == text(q)
