# expect wrong-answer|runtime-error: builds the left subtree first, though the right one's root comes next from the end.
from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        index_of = {value: index for index, value in enumerate(inorder)}

        def build(start: int, end: int) -> TreeNode | None:
            if start == end:
                return None
            node = TreeNode(postorder.pop())
            node.left = build(start, index_of[node.val])
            node.right = build(index_of[node.val] + 1, end)
            return node

        return build(0, len(inorder))
