# List each value with its level, and go through the list for each level. O(n²) time.
from __future__ import annotations


class Solution:
    def maxLevelSum(self, root: TreeNode | None) -> int:
        nodes = [(root, 1)]
        for node, level in nodes:
            nodes += [(child, level + 1) for child in (node.left, node.right) if child]
        return max(
            range(1, nodes[-1][1] + 1), key=lambda wanted: sum(node.val for node, level in nodes if level == wanted)
        )
