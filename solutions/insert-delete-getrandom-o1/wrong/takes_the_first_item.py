# expect wrong-answer: takes the first item of a set for a random one, but that is always the same.
from __future__ import annotations


class RandomizedSet:
    def __init__(self) -> None:
        self.items = set()

    def insert(self, val: int) -> bool:
        is_new = val not in self.items
        self.items.add(val)
        return is_new

    def remove(self, val: int) -> bool:
        is_there = val in self.items
        self.items.discard(val)
        return is_there

    def getRandom(self) -> int:
        return next(iter(self.items))
