# expect wrong-answer: does not count the paths that start at the root.
from __future__ import annotations

from collections import Counter


class Solution:
    def pathSum(self, root: TreeNode | None, targetSum: int) -> int:
        prefixes = Counter()

        def paths(node: TreeNode | None, above: int) -> int:
            if node is None:
                return 0
            total = above + node.val
            found = prefixes[total - targetSum]
            prefixes[total] += 1
            found += paths(node.left, total) + paths(node.right, total)
            prefixes[total] -= 1
            return found

        return paths(root, 0)
