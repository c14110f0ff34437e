# Write the tree in preorder, with a marker for each missing child.
from __future__ import annotations


class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        words = []

        def write(node: TreeNode | None) -> None:
            words.append(str(node.val) if node else "#")
            if node:
                write(node.left)
                write(node.right)

        write(root)
        return " ".join(words)

    def deserialize(self, data: str) -> TreeNode | None:
        words = iter(data.split())

        def read() -> TreeNode | None:
            word = next(words)
            return None if word == "#" else TreeNode(int(word), read(), read())

        return read()
