# expect wrong-answer: never leaves the root alone
from __future__ import annotations


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        def totals(node: TreeNode | None) -> tuple[int, int]:
            """The best total, and the best total without this node."""
            if not node:
                return 0, 0
            left, below_left = totals(node.left)
            right, below_right = totals(node.right)
            return max(node.val + below_left + below_right, left + right), left + right

        return root.val + totals(root.left)[1] + totals(root.right)[1]
