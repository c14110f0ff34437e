# List the nodes in preorder, and then link them. O(n) space.
from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        def preorder(node: TreeNode | None) -> list[TreeNode]:
            return [node, *preorder(node.left), *preorder(node.right)] if node else []

        nodes = preorder(root)
        for node, following in zip(nodes, nodes[1:]):
            node.left, node.right = None, following
