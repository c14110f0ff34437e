# Collect and sort all the values at the start. O(n) space.
from __future__ import annotations


class BSTIterator:
    def __init__(self, root: TreeNode | None) -> None:
        nodes = [root]
        for node in nodes:
            nodes += filter(None, (node.left, node.right))
        self.values = sorted((node.val for node in nodes), reverse=True)

    def next(self) -> int:
        return self.values.pop()

    def hasNext(self) -> bool:
        return bool(self.values)
