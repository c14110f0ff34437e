# Depth-first search that passes down the maximum of the path.
from __future__ import annotations


class Solution:
    def goodNodes(self, root: TreeNode | None) -> int:
        def count_good(node: TreeNode | None, highest: int) -> int:
            if node is None:
                return 0
            highest = max(highest, node.val)
            return (node.val == highest) + count_good(node.left, highest) + count_good(node.right, highest)

        return count_good(root, root.val)
