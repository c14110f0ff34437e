# expect wrong-answer: starts with a best sum of 0, so it stays on level 1 when all sums are negative.
from __future__ import annotations


class Solution:
    def maxLevelSum(self, root: TreeNode | None) -> int:
        sums, level = [], [root]
        while level:
            sums.append(sum(node.val for node in level))
            level = [child for node in level for child in (node.left, node.right) if child]
        return sums.index(max(sums)) + 1 if max(sums) > 0 else 1
