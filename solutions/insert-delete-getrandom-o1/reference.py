# Keep a list to pick from, and a map from each item to its place in the list.
from __future__ import annotations

import random


class RandomizedSet:
    def __init__(self) -> None:
        self.items: list[int] = []
        self.places: dict[int, int] = {}

    def insert(self, val: int) -> bool:
        if val in self.places:
            return False
        self.places[val] = len(self.items)
        self.items.append(val)
        return True

    def remove(self, val: int) -> bool:
        if val not in self.places:
            return False
        place, last = self.places[val], self.items[-1]
        self.items[place], self.places[last] = last, place
        self.items.pop()
        del self.places[val]
        return True

    def getRandom(self) -> int:
        return random.choice(self.items)
