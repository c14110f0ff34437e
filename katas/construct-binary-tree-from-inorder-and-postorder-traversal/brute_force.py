# Search for each root, and copy the parts of both lists. O(n²) time.
from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        if not inorder:
            return None
        size = inorder.index(postorder[-1])
        left = self.buildTree(inorder[:size], postorder[:size])
        return TreeNode(postorder[-1], left, self.buildTree(inorder[size + 1 :], postorder[size:-1]))
