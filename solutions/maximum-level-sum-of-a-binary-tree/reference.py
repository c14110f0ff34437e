# Breadth-first search, with the sum of each level.
from __future__ import annotations


class Solution:
    def maxLevelSum(self, root: TreeNode | None) -> int:
        sums, level = [], [root]
        while level:
            sums.append(sum(node.val for node in level))
            level = [child for node in level for child in (node.left, node.right) if child]
        return sums.index(max(sums)) + 1
