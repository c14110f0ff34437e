# expect wrong-answer|runtime-error: skips the root's place in postorder too, though the root is at its end there.
from __future__ import annotations


class Solution:
    def buildTree(self, inorder: list[int], postorder: list[int]) -> TreeNode | None:
        if not inorder:
            return None
        size = inorder.index(postorder[-1])
        left = self.buildTree(inorder[:size], postorder[:size])
        return TreeNode(postorder[-1], left, self.buildTree(inorder[size + 1 :], postorder[size + 1 :]))
