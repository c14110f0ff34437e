# expect wrong-answer: lets a path end at any missing child, even if the node has another child.
from __future__ import annotations


class Solution:
    def hasPathSum(self, root: TreeNode | None, targetSum: int) -> bool:
        if root is None:
            return targetSum == 0
        return any(self.hasPathSum(child, targetSum - root.val) for child in (root.left, root.right))
