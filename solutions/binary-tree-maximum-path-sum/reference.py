# Each node joins the best downward paths of its two children, and passes the better one up.
from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = root.val

        def best_arm(node: TreeNode | None) -> int:
            nonlocal best
            if node is None:
                return 0
            left, right = best_arm(node.left), best_arm(node.right)
            best = max(best, left + node.val + right)
            return max(0, node.val + max(left, right))

        best_arm(root)
        return best
