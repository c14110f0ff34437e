# expect wrong-answer: walks down one path, so it misses the deeper levels of a subtree on the left.
from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        view = []
        while root:
            view.append(root.val)
            root = root.right or root.left
        return view
