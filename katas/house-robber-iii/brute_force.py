# Rob the root and go on with its grandchildren, or go on with its children. It takes exponential time.
from __future__ import annotations


class Solution:
    def rob(self, root: TreeNode | None) -> int:
        if not root:
            return 0
        children = [child for child in (root.left, root.right) if child]
        robbed = root.val + sum(self.rob(child.left) + self.rob(child.right) for child in children)
        return max(robbed, sum(map(self.rob, children)))
