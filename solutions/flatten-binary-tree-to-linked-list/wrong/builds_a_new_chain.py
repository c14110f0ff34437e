# expect wrong-answer: builds the chain from new nodes, and leaves the given tree as it was.
from __future__ import annotations

from functools import reduce


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        def values(node):
            return [node.val, *values(node.left), *values(node.right)] if node else []

        root = reduce(lambda rest, value: TreeNode(value, None, rest), reversed(values(root)), None)
