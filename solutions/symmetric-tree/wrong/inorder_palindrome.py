# expect wrong-answer: tests whether the inorder values are a palindrome, which ignores the shape.
from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        def values(node):
            return [*values(node.left), node.val, *values(node.right)] if node else []

        return values(root) == values(root)[::-1]
