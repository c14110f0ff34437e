# expect wrong-answer: compares each node with its children only.
from __future__ import annotations


class Solution:
    def getMinimumDifference(self, root: TreeNode | None) -> int:
        children = [child for child in (root.left, root.right) if child]
        return min(
            (min(abs(root.val - child.val), self.getMinimumDifference(child)) for child in children), default=10**9
        )
