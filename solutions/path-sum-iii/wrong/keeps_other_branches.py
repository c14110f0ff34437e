# expect wrong-answer: never removes a prefix, so a path can start in another branch.
from __future__ import annotations

from collections import Counter


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> int:
        prefixes = Counter({0: 1})

        def paths(node: TreeNode | None, above: int) -> int:
            if node is None:
                return 0
            total = above + node.val
            found = prefixes[total - targetSum]
            prefixes[total] += 1
            found += paths(node.left, total) + paths(node.right, total)
            return found

        return paths(root, 0)
