# Write the tree level by level, as the test cases do.
from __future__ import annotations

from collections import deque


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        words = []
        queue = deque([root])
        while queue:
            node = queue.popleft()
            words.append(str(node.val) if node else "#")
            if node:
                queue += (node.left, node.right)
        return " ".join(words)

    def deserialize(self, data: str) -> TreeNode | None:
        nodes = [None if word == "#" else TreeNode(int(word)) for word in data.split()]
        children = iter(nodes[1:])
        for node in nodes:
            if node:
                node.left, node.right = next(children), next(children)
        return nodes[0]
