# Preorder gives each root, and its index in inorder splits the other nodes.
from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        index_of = {value: index for index, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(start: int, end: int) -> TreeNode | None:
            if start == end:
                return None
            node = TreeNode(next(roots))
            node.left = build(start, index_of[node.val])
            node.right = build(index_of[node.val] + 1, end)
            return node

        return build(0, len(inorder))
