# From every node, list the sums of all the paths that start there. O(n²) time.
from __future__ import annotations


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> int:
        def sums(node: TreeNode | None) -> list[int]:
            return [node.val + rest for rest in [0, *sums(node.left), *sums(node.right)]] if node else []

        if root is None:
            return 0
        return sums(root).count(targetSum) + self.pathSum(root.left, targetSum) + self.pathSum(root.right, targetSum)
