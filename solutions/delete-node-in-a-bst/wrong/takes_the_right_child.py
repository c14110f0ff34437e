# expect wrong-answer: takes the right child's value, though smaller values may be below it.
from __future__ import annotations


class Solution:
    def deleteNode(self, root: TreeNode | None, key: int) -> TreeNode | None:
        if root is None:
            return None
        if key < root.val:
            root.left = self.deleteNode(root.left, key)
        elif key > root.val:
            root.right = self.deleteNode(root.right, key)
        elif root.left is None or root.right is None:
            return root.left or root.right
        else:
            successor = root.right
            root.val = successor.val
            root.right = self.deleteNode(root.right, successor.val)
        return root
