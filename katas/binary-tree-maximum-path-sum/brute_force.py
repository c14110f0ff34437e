# For each top node, list the sums of all the paths that go down from its children. O(n²) time.
from __future__ import annotations


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        def arms(node: TreeNode | None) -> list[int]:
            return [0] + [node.val + arm for arm in arms(node.left) + arms(node.right)] if node else [0]

        through = max(arms(root.left)) + root.val + max(arms(root.right))
        return max([through] + [self.maxPathSum(child) for child in (root.left, root.right) if child])
