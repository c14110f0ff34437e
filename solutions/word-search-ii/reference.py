# Search the board and a trie of the words together, and prune the trie as words are found.
from __future__ import annotations


class Trie:
    def __init__(self) -> None:
        self.children: dict[str, Trie] = {}
        self.word: str | None = None


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root, found = Trie(), []
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = Trie()
                node = node.children[letter]
            node.word = word

        def trace(row: int, column: int, parent: Trie) -> None:
            letter = board[row][column]
            node = parent.children.get(letter)
            if node is None:
                return
            if node.word:
                found.append(node.word)
                node.word = None
            board[row][column] = "#"
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if 0 <= r < len(board) and 0 <= c < len(board[0]):
                    trace(r, c, node)
            board[row][column] = letter
            if not node.children:
                del parent.children[letter]

        for row in range(len(board)):
            for column in range(len(board[0])):
                trace(row, column, root)
        return found
