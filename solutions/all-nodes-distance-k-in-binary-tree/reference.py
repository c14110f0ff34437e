# Record each node's parent, and search outwards from the target for k levels.
from __future__ import annotations


class Solution:
    def distanceK(self, root: TreeNode | None, target: TreeNode, k: int) -> list[int]:
        parent: dict[TreeNode, TreeNode | None] = {root: None}
        nodes = [root]
        for node in nodes:
            for child in filter(None, (node.left, node.right)):
                parent[child] = node
                nodes.append(child)
        level, seen = {target}, {target, None}
        for _ in range(k):
            level = {other for node in level for other in (node.left, node.right, parent[node])} - seen
            seen |= level
        return [node.val for node in level]
