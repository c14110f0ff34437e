# expect wrong-answer: adds the number at each missing child, which counts every leaf twice.
from __future__ import annotations


class Solution:
    def sumNumbers(self, root: TreeNode | None) -> int:
        def total(node: TreeNode | None, above: int) -> int:
            if node is None:
                return above
            number = above * 10 + node.val
            return total(node.left, number) + total(node.right, number)

        return total(root, 0)
