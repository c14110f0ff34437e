# expect wrong-answer: compares only as many leaves as the smaller tree has.
from __future__ import annotations


class Solution:
    def leafSimilar(self, root1: TreeNode | None, root2: TreeNode | None) -> bool:
        def leaves(node: TreeNode | None, found: list[int]) -> list[int]:
            if node:
                if node.left is None and node.right is None:
                    found.append(node.val)
                leaves(node.left, found)
                leaves(node.right, found)
            return found

        return all(one == other for one, other in zip(leaves(root1, []), leaves(root2, [])))
