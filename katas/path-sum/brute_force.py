# List the sums of all the paths. O(n²) time.
from __future__ import annotations


class Solution:
    def hasPathSum(self, root: TreeNode | None, targetSum: int) -> bool:
        def sums(node: TreeNode | None) -> list[int]:
            return [node.val + rest for rest in sums(node.left) + sums(node.right) or [0]] if node else []

        return targetSum in sums(root)
