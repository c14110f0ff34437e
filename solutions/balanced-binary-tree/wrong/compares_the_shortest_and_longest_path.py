# expect wrong-answer: wants all paths to differ by at most 1, which is stricter than being balanced.
from __future__ import annotations


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        def depth(node, choose):
            return 1 + choose(depth(node.left, choose), depth(node.right, choose)) if node else 0

        return depth(root, max) - depth(root, min) <= 1
