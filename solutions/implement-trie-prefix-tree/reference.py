# A node stands for a prefix, and has a child for each letter that can follow it.
from __future__ import annotations


class Trie:
    def __init__(self) -> None:
        self.children: dict[str, Trie] = {}
        self.ends_word = False

    def insert(self, word: str) -> None:
        node = self
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Trie()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        node = self.follow(word)
        return node is not None and node.ends_word

    def startsWith(self, prefix: str) -> bool:
        return self.follow(prefix) is not None

    def follow(self, letters: str) -> Trie | None:
        node = self
        for letter in letters:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
