# Write both trees as text, and compare the texts.
from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def text(node: TreeNode | None) -> str:
            return f"({text(node.left)} {node.val} {text(node.right)})" if node else "-"

        return text(p) == text(q)
