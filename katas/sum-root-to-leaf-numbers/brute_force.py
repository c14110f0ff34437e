# Write every path as text.
from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def texts(node: TreeNode | None) -> list[str]:
            return [f"{node.val}{rest}" for rest in texts(node.left) + texts(node.right) or [""]] if node else []

        return sum(map(int, texts(root)))
