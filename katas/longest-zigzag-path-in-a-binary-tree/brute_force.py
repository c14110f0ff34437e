# Follow both zigzags from every node. O(n²) time.
from __future__ import annotations


class Solution:
    def longestZigZag(self, root: TreeNode | None) -> int:
        def follow(node: TreeNode | None, goes_left: bool) -> int:
            return 1 + follow(node.left if goes_left else node.right, not goes_left) if node else -1

        below = (self.longestZigZag(child) for child in (root.left, root.right) if child)
        return max(follow(root, True), follow(root, False), *below)
