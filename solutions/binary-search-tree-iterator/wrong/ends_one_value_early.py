# expect wrong-answer: reports no next value while one is still on the stack.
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
        return len(self.waiting) > 1

    def descend(self, node: TreeNode | None) -> None:
        while node:
            self.waiting.append(node)
            node = node.left
