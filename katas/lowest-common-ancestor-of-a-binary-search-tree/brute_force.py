# List the path to each node, and take the last node that both paths have. O(height) space.
from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        def path_to(goal: TreeNode) -> list[TreeNode]:
            path = [root]
            while (node := path[-1]) is not goal:
                path.append(node.left if goal.val < node.val else node.right)
            return path

        shared = [one for one, other in zip(path_to(p), path_to(q)) if one is other]
        return shared[-1]
