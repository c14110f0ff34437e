# expect wrong-answer: compares the two sides of the root, but not those of the other nodes.
from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def depth(node):
            return 1 + max(depth(node.left), depth(node.right)) if node else 0

        return not root or abs(depth(root.left) - depth(root.right)) <= 1
