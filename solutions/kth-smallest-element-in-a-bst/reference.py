# An inorder traversal with a stack, which stops at the kth node.
from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        waiting: list[TreeNode] = []
        node = root
        for _ in range(k):
            while node:
                waiting.append(node)
                node = node.left
            visited = waiting.pop()
            node = visited.right
        return visited.val
