# Breadth-first search, with the sum of each level divided by its size.
from __future__ import annotations


class Solution:
    def averageOfLevels(self, root: TreeNode | None) -> list[float]:
        averages, level = [], [root]
        while level:
            averages.append(sum(node.val for node in level) / len(level))
            level = [child for node in level for child in (node.left, node.right) if child]
        return averages
