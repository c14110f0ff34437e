# For each subtree, find the best total, and the best total without its root.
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

        return totals(root)[0]
