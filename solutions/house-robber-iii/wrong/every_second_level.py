# expect wrong-answer: robs either all even levels or all odd levels
from __future__ import annotations


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        def totals(node: TreeNode | None) -> tuple[int, int]:
            """The best total, and the best total without this node."""
            if not node:
                return 0, 0
            left, below_left = totals(node.left)
            right, below_right = totals(node.right)
            return node.val + below_left + below_right, left + right

        return max(totals(root))
