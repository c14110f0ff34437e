# Search for each root, and copy the parts of both lists. O(n²) time.
from __future__ import annotations


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        size = inorder.index(preorder[0])
        left = self.buildTree(preorder[1 : size + 1], inorder[:size])
        return TreeNode(preorder[0], left, self.buildTree(preorder[size + 1 :], inorder[size + 1 :]))
