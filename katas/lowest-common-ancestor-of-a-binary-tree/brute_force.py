# Go down while one subtree contains both nodes, and search it again each time. O(n²) time.
from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode | None, p: TreeNode, q: TreeNode) -> TreeNode | None:
        def contains(node: TreeNode | None, wanted: TreeNode) -> bool:
            return node is not None and (node is wanted or contains(node.left, wanted) or contains(node.right, wanted))

        for child in (root.left, root.right):
            if contains(child, p) and contains(child, q):
                return self.lowestCommonAncestor(child, p, q)
        return root
