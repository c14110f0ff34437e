# expect wrong-answer|runtime-error: pushes the right child, but not the smaller values below it.
from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        self.waiting: list[TreeNode] = []
        self.descend(root)

    def next(self) -> int:
        node = self.waiting.pop()
        self.waiting += [node.right] if node.right else []
        return node.val

    def hasNext(self) -> bool:
        return bool(self.waiting)

    def descend(self, node: TreeNode | None) -> None:
        while node:
            self.waiting.append(node)
            node = node.left
