# expect wrong-answer: compares a node with its parent only, not with all its ancestors.
from __future__ import annotations


class Solution:
    def goodNodes(self, root: TreeNode | None) -> int:
        def count_good(node, parent):
            return (
                (node.val >= parent) + count_good(node.left, node.val) + count_good(node.right, node.val) if node else 0
            )

        return count_good(root, root.val)
