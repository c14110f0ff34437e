# expect wrong-answer: adds the right child first and still takes the last node, which gives the view from the left.
from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(level[-1].val)
            level = [child for node in level for child in (node.right, node.left) if child]
        return view
