# Postorder, read backwards, gives each root. Its index in inorder splits the other nodes.
from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        index_of = {value: index for index, value in enumerate(inorder)}

        def build(start: int, end: int) -> TreeNode | None:
            if start == end:
                return None
            node = TreeNode(postorder.pop())
            node.right = build(index_of[node.val] + 1, end)
            node.left = build(start, index_of[node.val])
            return node

        return build(0, len(inorder))
