# An inorder traversal that is paused between values, with its stack as the state.
from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.waiting: list[TreeNode] = []
        self.descend(root)

    def next(self) -> int:
        node = self.waiting.pop()
        self.descend(node.right)
        return node.val

    def hasNext(self) -> bool:
        return bool(self.waiting)

    def descend(self, node: TreeNode | None) -> None:
        while node:
            self.waiting.append(node)
            node = node.left
