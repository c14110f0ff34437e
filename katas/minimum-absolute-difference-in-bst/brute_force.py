# Compare every pair of nodes. O(n²) time.
from __future__ import annotations

from itertools import combinations


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        nodes = [root]
        for node in nodes:
            nodes += filter(None, (node.left, node.right))
        return min(abs(one.val - other.val) for one, other in combinations(nodes, 2))
