# Write out each level with all its gaps. It takes time in proportion to the width.
from __future__ import annotations


class Solution:
    def widthOfBinaryTree(self, root: TreeNode | None) -> int:
        widest, level = 0, [root]
        while any(level):
            filled = [index for index, node in enumerate(level) if node]
            level = level[filled[0] : filled[-1] + 1]
            widest = max(widest, len(level))
            level = [child for node in level for child in ((node.left, node.right) if node else (None, None))]
        return widest
