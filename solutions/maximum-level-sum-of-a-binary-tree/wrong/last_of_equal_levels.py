# expect wrong-answer: returns the last level with the largest sum.
from __future__ import annotations


class Solution:
    def maxLevelSum(self, root: TreeNode | None) -> int:
        sums, level = [], [root]
        while level:
            sums.append(sum(node.val for node in level))
            level = [child for node in level for child in (node.left, node.right) if child]
        return len(sums) - sums[::-1].index(max(sums))
